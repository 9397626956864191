// What a tutor would say of a design before it is coded. Once the code works, the later stages know better.
import { UNCHECKED_CLAIMS } from '../../compare/claims/result.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { uncheckableIn } from '../../compare/uncheckable.js';
import type { Goal } from '../../course/manifest.js';
import { type Classifier, CONSTRUCTOR } from '../../model/class-diagram.js';
import { ClassIndex, membersOf } from '../../model/class-index.js';
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { isDescription } from '../../model/forms.js';
import { type Place, placeOf } from '../../model/place.js';
import { GOAL_NOT_DRAWN, startOf } from '../../model/stage.js';
import { counted, listed } from '../../model/words.js';
import type { Evidence } from '../evidence.js';

/** A note on what no run will check, and a warning for each goal that the design as drawn does not reach. */
export function foresightOf({ submission, design, before, acceptance }: Evidence): {
  claims: Finding[];
  goals: Finding[];
} {
  const isWorking = acceptance.length > 0 && acceptance.every(({ status }) => status === 'passed');
  if (isWorking || !['own', 'changed'].includes(submission.chapter.rules.design)) return { claims: [], goals: [] };

  const diagrams = diagramsOf(design);
  const inherited = new Set(uncheckableIn(before?.design ?? []).map(({ text }) => text));
  const evidence = uncheckableIn(diagrams).filter(({ text }) => !inherited.has(text));
  const claims = evidence.slice(0, 1).map((first): Finding => {
    const message = `No run will be able to check ${evidence.length === 1 ? 'this claim' : `these ${evidence.length} claims`}. That is no mistake.`;
    return { rule: 'not-checked', severity: 'note', subject: UNCHECKED_CLAIMS, message, evidence, ...placeOf(first) };
  });

  const classes = new ClassIndex(mergeViews(ofKind(diagrams, 'class')));
  const goals = submission.chapter.goals.flatMap((goal): Finding[] => {
    const doubt =
      goal.kind === 'polymorphism'
        ? ofPolymorphism(goal, classes)
        : goal.kind === 'classes'
          ? ofClasses(goal, classes)
          : undefined;
    const { at = startOf(submission.design), ...wording } = doubt ?? { message: '' };
    return doubt ? [{ rule: GOAL_NOT_DRAWN, severity: 'warning', subject: goal.kind, ...wording, ...placeOf(at) }] : [];
  });
  return { claims, goals };
}

interface Doubt {
  readonly at?: Place;
  readonly message: string;
  readonly fix?: string;
}

function ofPolymorphism(
  { implementations, operations }: Extract<Goal, { kind: 'polymorphism' }>,
  classes: ClassIndex,
): Doubt | undefined {
  const kindsOf = ({ name }: Classifier): Classifier[] =>
    classes.kindsOf(name).filter((kind) => kind.kind !== 'interface');
  // A subclass need not draw an operation that it must have.
  const varying = classes.classes.flatMap((box) =>
    [...box.operations, ...box.attributes].flatMap(({ name, isAbstract }) => {
      const isOwed = isAbstract || isDescription(box);
      const own = kindsOf(box).filter((kind) =>
        isOwed ? kind !== box : membersOf(kind).some((each) => each.name === name),
      );
      return name !== CONSTRUCTOR && own.length >= implementations ? name : [];
    }),
  );
  const found = [...new Set(varying)];
  if (found.length >= operations) return undefined;

  const bare = classes.classes.filter(
    (box) => isDescription(box) && box.operations.length > 0 && classes.kindsOf(box.name).length === 1,
  );
  const cause = bare[0]
    ? `Nothing in the design realizes ${listed(
        bare.map(({ name }) => name),
        'or',
      )}. `
    : '';
  return {
    at: bare[0],
    message: `${cause}This chapter needs ${counted(operations, 'operation')} with ${implementations} implementations each, and the design shows ${found[0] ? `only ${listed(found)}` : 'none'}.`,
    fix: 'Draw the implementations under their interface or superclass. If they are to be object literals or closures, you may leave them out.',
  };
}

function ofClasses({ atLeast }: Extract<Goal, { kind: 'classes' }>, { classes }: ClassIndex): Doubt | undefined {
  const idle = classes.filter((box) => isDescription(box) || box.kind === 'enum');
  const working = classes.length - idle.length;
  if (classes.length < atLeast || working >= atLeast) return undefined;
  return {
    at: idle[0],
    message: `An interface, an enum or a type does no work itself. That leaves ${counted(working, 'class')}, and this chapter needs ${atLeast} that do.`,
    fix: 'Draw whatever does the rest of the work: a class, an object literal or a module.',
  };
}
