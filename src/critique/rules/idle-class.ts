import { ts } from '../../code/typescript.js';
import { groupsOf } from '../../model/lists.js';
import type { Class, Operation, Outline } from '../outline.js';
import { isError, isView } from '../roles.js';
import { cause, type Rule, type Sign, some } from '../rule.js';
import { onlyStatementOf } from '../syntax.js';

/** One word, such as `this`, `null`, `0` or a parameter, or an empty text or list. */
const FIXED_ANSWER = /^(\w+|''|""|\[\])$/;

/** @param idle The operations that can be emptied with no test of the chapter failing, such as `Order.total`. */
export function idleClass(idle: ReadonlySet<string>): Rule {
  const isIdle = ({ subject }: Operation): boolean => idle.has(subject);
  return {
    name: 'idle-class',
    principle: 'High Cohesion',
    weight: 8,
    check: (outline) => {
      // A view may say more than the rules fix, and no test reads that.
      const classes = outline.classes
        .filter((each) => !isView(each) && !isError(each) && workOf(each).length > 0)
        .filter((each) => !(workOf(each).every(isFixedAnswer) && hasKin(each, outline)));
      const wholly = classes.filter((each) => workOf(each).every(isIdle));
      // One kind that does nothing is there on purpose, so that a caller need not ask whether there is anything to do.
      const families = groupsOf(wholly, (each) => each.supertypes[0] ?? each).filter(
        ([first, second]) => second || !(workOf(first).every(isTrivial) && hasKin(first, outline)),
      );
      const overrides = classes
        .filter((each) => !wholly.includes(each))
        .flatMap((each) => workOf(each).filter((it) => isIdle(it) && !isTrivial(it) && isOverride(it, each)));
      return [...families.map(ofClasses), ...overrides.map(ofOverride)];
    },
  };
}

function workOf({ operations }: Class): Operation[] {
  return operations.filter(({ node }) => !ts.isConstructorDeclaration(node));
}

function isTrivial(operation: Operation): boolean {
  return (ts.isBlock(operation.body) && operation.body.statements.length === 0) || isFixedAnswer(operation);
}

/** `return false`, `return this` or a refusal: a kind must give some answer, though no test can tell it from none. */
function isFixedAnswer({ body }: Operation): boolean {
  const statement = onlyStatementOf(body);
  if (statement && ts.isThrowStatement(statement)) return true;
  const answer = statement && ts.isReturnStatement(statement) ? statement.expression : body;
  return answer !== undefined && FIXED_ANSWER.test(answer.getText());
}

function isOverride({ name }: Operation, { ancestors }: Class): boolean {
  return ancestors.some(({ members }) => members.some((member) => member.name === name));
}

function hasKin(each: Class, { classes }: Outline): boolean {
  return classes.some(
    (other) =>
      other !== each && (other.ancestors.includes(each) || other.supertypes.some((it) => each.supertypes.includes(it))),
  );
}

function ofClasses(family: readonly [Class, ...Class[]]): Sign {
  const [first, ...rest] = family;
  const operations = some(family.flatMap(workOf).map(({ subject }) => subject));
  return {
    at: [first.node, ...rest.map(({ node }) => node)],
    classes: family,
    message: `${some(family.map(({ name }) => name))} ${rest.length > 0 ? 'make' : 'makes'} no difference: the chapter's tests pass with nothing in ${operations}.`,
    question:
      rest.length > 0
        ? 'Who does their work? If there is none to do, would one class serve for them all?'
        : 'What is it responsible for? Does another class do that work, or is it more than the chapter asks for?',
    size: family.length,
    causes: family.map((each) => cause(each)),
  };
}

function ofOverride({ node, owner, subject }: Operation): Sign {
  return {
    at: [node],
    classes: [owner],
    message: `The override ${subject} makes no difference: the chapter's tests pass with nothing in it.`,
    question: 'Which rule needs it? Does a caller do the same work already?',
    size: 0,
  };
}
