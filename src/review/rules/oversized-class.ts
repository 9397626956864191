import { CONSTRUCTOR, type Operation } from '../../model/class-diagram.js';
import { objection, type Rule } from '../rule.js';

const MOST_OPERATIONS = 12;
const ACCESSOR = /^(?:[GSgs]et|[Ii]s)[\p{Lu}_]/u;

export const oversizedClass: Rule = {
  name: 'oversized-class',
  severity: 'warning',
  why: 'A class with a crowd of operations has several jobs, and a change to any of them disturbs it.',
  check: ({ classes }) =>
    classes.classes.flatMap((box) => {
      const count = new Set(box.operations.filter(isResponsibility).map(({ name }) => name)).size;
      if (count <= MOST_OPERATIONS) return [];
      const message = `${box.name} has ${count} operations, not counting accessors and private ones; more than ${MOST_OPERATIONS} is a crowd.`;
      const fix = 'Group them by the data that they need, and give each group to the class that has that data.';
      return objection(box, box.name, message, fix);
    }),
};

/** Splitting one job into private steps, or letting others read a value, gives a class no more to do. */
function isResponsibility({ name, visibility }: Operation): boolean {
  return name !== CONSTRUCTOR && visibility !== 'private' && !ACCESSOR.test(name);
}
