import type { Annotation, Element } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { linksOf } from '../../model/links.js';
import { countUpTo } from '../../model/lists.js';
import { nearestMiss } from '../../model/names.js';
import type { Instance, ObjectDiagram } from '../../model/object-diagram.js';
import { partsOf } from '../../model/parts.js';
import type { RunObject } from '../../model/run.js';
import { objectText, ValueText } from '../../model/value-text.js';
import { counted, listed } from '../../model/words.js';
import { type Behaviour, type JudgedDiagram, nameOf, type Report, undecided } from '../behaviour.js';
import { UNKNOWN } from '../claims/expression.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { atCall, callText, NO_RUN_GETS_THERE } from '../claims/result.js';
import { CHANGE_ONE, finding, inDesign } from '../findings.js';
import { type Condition, Conditions, fieldNamed, headingOf } from './conditions.js';
import { type Likeness, MomentSearch, truthAt } from './find-moment.js';

interface Decision {
  readonly annotations: readonly (readonly [Element, Annotation])[];
  readonly report?: Report;
  readonly likeness?: Likeness;
}

const FIX = `${CHANGE_ONE} If the objects are like this only sometimes, add a scenario in which they are.`;

/** An object diagram holds when some moment of some run looks like it. What it leaves out, it does not claim. */
export function compareObjects(design: ObjectDiagram, behaviour: Behaviour): JudgedDiagram {
  const { all, unchecked, strangers } = new Conditions(design, behaviour);
  const decision = decide(design, all, behaviour);
  const { likeness } = decision;
  const doubts = [...unchecked].map(([element, detail]) => [element, { verdict: 'unchecked', detail }] as const);
  const annotations = new Map<Element, Annotation>([
    ...decision.annotations,
    ...doubts,
    ...decision.annotations.filter(([, { verdict }]) => verdict === 'different'),
    ...strangers.map((box) => [box, { verdict: 'only-in-design' }] as const),
  ]);
  const withAnnotation = <E extends Element>(element: E): E => ({ ...element, mark: annotations.get(element) });
  const reports = [
    ...strangers
      .filter(({ className = '' }) => !behaviour.drift.missingClasses.has(className))
      .map((box) => strangerReport(box, behaviour)),
    ...(decision.report ? [decision.report] : uncheckedNote(design, annotations).map((note) => ({ finding: note }))),
  ];
  return {
    design,
    marked: {
      ...design,
      objects: design.objects.map((box) => ({ ...withAnnotation(box), slots: box.slots.map(withAnnotation) })),
      links: design.links.map(withAnnotation),
    },
    holds: all.length > 0 && !decision.report && strangers.length === 0,
    reports,
    results: [],
    moment: likeness && {
      run: likeness.run.name,
      step: stepOf(likeness),
      objects: [...likeness.objects.values()].map(({ id }) => id),
    },
  };
}

function decide(design: ObjectDiagram, conditions: readonly Condition[], behaviour: Behaviour): Decision {
  const open = (detail: string, from: number = 0): Decision['annotations'] =>
    conditions.slice(from).map(({ element }) => [element, { verdict: 'unchecked', detail }]);
  const searches: MomentSearch[] = [];
  for (const run of behaviour.runs) {
    const search = new MomentSearch(conditions, run, behaviour);
    if (search.best.met === conditions.length)
      return { annotations: annotationsOf(conditions, search.best), likeness: search.best };
    searches.push(search);
  }
  const [closest] = searches.map(({ best }) => best).sort((one, other) => other.met - one.met);
  const failed = conditions[closest?.met ?? 0];
  if (!closest || !failed || behaviour.cutShort) {
    const { report, detail } = undecided(design, behaviour);
    return { annotations: open(detail), report };
  }
  const isPastLimit = behaviour.runs.some(({ log }) => log.some(({ type }) => type === 'overflow'));
  if (isPastLimit || searches.some(({ hasGivenUp }) => hasGivenUp))
    return { annotations: open('past a limit'), report: limitReport(design, isPastLimit) };
  const found = foundInPlaceOf(failed, closest);
  const wrong = [failed.element, { verdict: 'different', detail: `code: ${found}` }] as const;
  return {
    annotations: [...annotationsOf(conditions, closest), ...open(NO_RUN_GETS_THERE, closest.met), wrong],
    report: { finding: falsehood(design, failed, found, closest) },
    likeness: closest,
  };
}

/** The last step at which the objects are as drawn, when most of what the run does has been done. */
function stepOf({ periods }: Likeness): number {
  return (periods.at(-1)?.[1] ?? 0) - 1;
}

function annotationsOf(conditions: readonly Condition[], likeness: Likeness): Decision['annotations'] {
  return conditions.slice(0, likeness.met).map((each) => {
    const object = likeness.objects.get(each.box);
    const isInDoubt =
      each.kind === 'value' && object && truthAt(each, object, likeness.run, stepOf(likeness)) === UNKNOWN;
    const detail = 'it is not a value that can be compared';
    return [each.element, isInDoubt ? { verdict: 'unchecked', detail } : { verdict: 'both' }];
  });
}

function foundInPlaceOf(failed: Condition, likeness: Likeness): string {
  const { run, objects } = likeness;
  const [object, step] = [objects.get(failed.box), stepOf(likeness)];
  if (failed.kind === 'object' || !object) {
    const alike = [...objects.keys()].filter(({ className }) => className && className === failed.box.className);
    const kind = `${failed.box.className ?? failed.box.label} object`;
    return alike.length > 0
      ? `there ${alike.length === 1 ? 'is' : 'are'} only ${counted(alike.length, kind)}`
      : `there is no such ${kind}`;
  }
  const textOf = ({ className, name }: RunObject): string => objectText(className, name);
  if (failed.kind === 'value') {
    const field = fieldNamed(failed.field, object, run);
    const value = field === undefined ? undefined : new ValueText(run).ofFields(object, step).get(field);
    return `${textOf(object)} has ${value === undefined ? `no field ${failed.field}` : `${failed.field} = ${value}`}`;
  }
  const other = objects.get(failed.held) ?? object;
  const holds = (holder: RunObject, held: RunObject): string[] =>
    linksOf(holder.id, run, step).flatMap(({ target, path }) => (target === held ? path : []));
  const [forwards, backwards] = [holds(object, other), holds(other, object)];
  if (forwards.length > 0) return `${textOf(object)} holds ${textOf(other)} as ${listed(forwards)}`;
  if (backwards.length > 0) return `it is ${textOf(other)} that holds ${textOf(object)}, as ${listed(backwards)}`;
  return `${textOf(object)} holds no such ${other.className}${failed.way ? ` as ${failed.way}` : ''}`;
}

function falsehood(design: ObjectDiagram, failed: Condition, found: string, likeness: Likeness): Finding {
  const { run } = likeness;
  const { calls } = Lifetimes.of(run);
  const call = calls[countUpTo(calls, stepOf(likeness), ({ start }) => start) - 1];
  const isAtEnd = stepOf(likeness) === run.log.length - 1;
  const when = call && !isAtEnd ? `at ${callText(call, run)}` : 'at the end';
  return finding('false-claim', 'error', {
    subject: headingOf(failed.box),
    message: `No moment of any run looks like ${nameOf(design).replace(/^The/, 'the')}. The closest is in "${run.name}", ${when}: ${found}; drawn: ${failed.text}`,
    evidence: [inDesign(failed.element, failed.text), ...(call ? [atCall(call, run, found)] : [])],
    fix: FIX,
  });
}

function strangerReport(box: Instance, { code }: Behaviour): Report {
  const { className = '' } = box;
  const near = nearestMiss(className, code.classes, ({ name }) => name);
  const wording = {
    subject: className,
    message: `An object of the class ${className} is drawn, and the code has no such class`,
    evidence: [inDesign(box, headingOf(box))],
    fix: near ? `Did you mean ${near.name}?` : CHANGE_ONE,
  } as const;
  return { finding: finding('only-in-design', 'error', wording), cause: `class ${className}` };
}

function limitReport(design: ObjectDiagram, isRunTooLarge: boolean): Report {
  const subject = design.title ?? 'object diagram';
  const cause = isRunTooLarge
    ? 'a run holds more than is recorded'
    : 'the search for a moment like it reached its limit';
  return {
    finding: finding('not-checked', 'error', {
      subject,
      message: `${nameOf(design)} is not checked, because ${cause}`,
      evidence: [inDesign(design, subject)],
      fix: 'Add a short scenario in which the objects are like this, or give the boxes values that tell them apart.',
    }),
  };
}

function uncheckedNote(design: ObjectDiagram, annotations: ReadonlyMap<Element, Annotation>): Finding[] {
  const [first, ...rest] = partsOf(design).flatMap(({ element }) => {
    const { verdict, detail } = annotations.get(element) ?? {};
    const text = element.label || (element.name ?? `${element.from} → ${element.to}`);
    return verdict === 'unchecked' ? inDesign(element, `${text}: ${detail}`) : [];
  });
  if (!first) return [];
  const message = `${nameOf(design)} has ${counted(rest.length + 1, 'claim')} that ${rest.length > 0 ? 'are' : 'is'} not checked`;
  return [finding('not-checked', 'note', { subject: design.title ?? 'objects', message, evidence: [first, ...rest] })];
}
