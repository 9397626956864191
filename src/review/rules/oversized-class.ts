import { accessorTest, operationNamesOf } from '../design/members.js';
import { objection, type Rule } from '../rule.js';

const MOST_OPERATIONS = 12;

export const oversizedClass: Rule = {
  name: 'oversized-class',
  severity: 'warning',
  why: 'A class with a crowd of operations has several jobs, and a change to any of them disturbs it.',
  check: ({ classes }) =>
    classes.all.flatMap((box) => {
      const isAccessor = accessorTest([box], classes);
      const count = operationNamesOf(box).filter((name) => !isAccessor(name)).length;
      if (count <= MOST_OPERATIONS) return [];
      const message = `${box.name} has ${count} operations besides its accessors; more than ${MOST_OPERATIONS} is a crowd.`;
      const fix = 'Group them by the data that they need, and give each group to the class that has that data.';
      return objection(box, box.name, message, fix);
    }),
};
