// A light design is good, and an empty one is not. It must state most of what holds the program together.
import { join } from 'node:path';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { pairClasses } from '../../compare/classes/pair-classes.js';
import { isAssociation, simpleName } from '../../model/class-diagram.js';
import { ClassIndex, membersOf } from '../../model/class-index.js';
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { distinctBy, groupsOf } from '../../model/lists.js';
import { FACADE, looseName } from '../../model/names.js';
import { type Place, placeOf } from '../../model/place.js';
import type { Call, Run } from '../../model/run.js';
import { allSteps } from '../../model/sequence-diagram.js';
import { unmet } from '../../model/stage.js';
import { drawnCode, type Examination } from '../evidence.js';
import { Matters } from './matters.js';

const LEAST_SHARE = 0.75;
/** A design that states no more than this earns nothing for it. */
const EMPTY_SHARE = 0.25;
const MOST_NAMED = 5;
const ACCESSOR = /^(?:get|set|is)(?=\p{Lu})/u;
const GOAL = {
  kind: 'stated',
  why: 'Draw them. A reader learns from a design who knows whom, and what each can be asked. Private details may be left out.',
};

/** An association, or an operation that another class calls. */
interface Joint extends Place {
  /** What it is, and why it matters. */
  readonly text: string;
  readonly isDrawn: boolean;
  readonly mattersIn: (matters: Matters) => boolean;
}

/** Gives the check. What is drawn counts if it is `known` to matter, and what is not, if it is still `possible`. */
export function goalOfStating(examination: Examination): (known: Matters, possible: Matters) => Finding[] {
  const views = ofKind(diagramsOf(examination.design), 'class');
  const [first] = views;
  if (!first || examination.submission.chapter.rules.design === 'fixed') return () => [];
  const joints = jointsOf(examination, new ClassIndex(mergeViews(views)));
  return (known, possible) => {
    const drawn = joints.filter((each) => each.isDrawn && each.mattersIn(known)).length;
    const missing = joints.filter((each) => !each.isDrawn && each.mattersIn(possible));
    const all = drawn + missing.length;
    const least = Math.floor(LEAST_SHARE * all);
    if (drawn >= least) return [];
    const message = `The design shows ${drawn} of the ${all} associations and operations that the program depends on, and needs at least ${least}.`;
    const evidence = missing.slice(0, MOST_NAMED).map((each) => ({ ...placeOf(each), label: 'code', text: each.text }));
    const reached = Math.max(0, drawn / all - EMPTY_SHARE) / (LEAST_SHARE - EMPTY_SHARE);
    return [{ ...unmet(GOAL, first, message), evidence, reached }];
  };
}

/** The share that a design states, of all that might matter. */
export function statedShare(examination: Examination): number | undefined {
  const all = Matters.in(examination.code.diagram);
  const design = new ClassIndex(mergeViews(ofKind(diagramsOf(examination.design), 'class')));
  const joints = jointsOf(examination, design).filter((each) => each.mattersIn(all));
  return joints[0] && joints.filter(({ isDrawn }) => isDrawn).length / joints.length;
}

/** The associations first, and then the operations that the most classes call. */
function jointsOf(examination: Examination, design: ClassIndex): Joint[] {
  const { submission, runs } = examination;
  const diagram = drawnCode(examination);
  const code = new ClassIndex(diagram);
  const pairs = [...pairClasses(design, code)];
  const own = diagram.classes.filter(({ file }) => file !== join(submission.code, FACADE));
  /** The drawn boxes that speak for a class: its own, its supertypes' and its subtypes'. */
  const drawingsOf = (name: string): string[] =>
    pairs.filter(([, box]) => code.family(name).some((each) => each.name === box.name)).map(([drawn]) => drawn);
  const showsMember = (owner: string, names: readonly string[]): boolean =>
    drawingsOf(owner).some((drawn) => {
      const members = [design.named(drawn) ?? []].flat().flatMap(membersOf);
      const roles = design.relations.flatMap(({ from, role }) => (from === drawn && role) || []);
      return [...members.map(({ name }) => name), ...roles].some((each) =>
        names.map(looseName).includes(looseName(each)),
      );
    });

  const hasOperations = (name: string): boolean => own.some((box) => box.name === name && box.operations.length > 0);
  const links = diagram.relations.filter((line) => isAssociation(line) && [line.from, line.to].every(hasOperations));
  const associations = distinctBy(links, ({ from, to }) => [from, to].sort().join(' ')).map(
    ({ from, to, role = '', ...line }): Joint => {
      const joins = (one: string, other: string): boolean =>
        drawingsOf(from).includes(one) && drawingsOf(to).includes(other);
      const isLine = design.relations.some(
        (each) => isAssociation(each) && (joins(each.from, each.to) || joins(each.to, each.from)),
      );
      return {
        ...placeOf(line),
        text: `${from} --> ${to}: ${from} keeps it${role && ` in ${role}`}, and both do work`,
        isDrawn: isLine || showsMember(from, [role]),
        mattersIn: (matters) => [from, to].every((name) => matters.idleIn(name).length === 0),
      };
    },
  );

  const byName = new Map(own.map((box) => [simpleName(box.name), box.name]));
  const sent = runs
    .filter(({ file }) => file === submission.scenarios[0])
    .flatMap((run) => callsBetweenClasses(run, byName));
  /** An operation and its overrides are one. */
  const keyOf = ({ call, receiver }: Sending): string => {
    const declarers = code.family(receiver).filter((box) => membersOf(box).some(({ name }) => name === call.operation));
    return `${declarers.find((box) => declarers.every(({ name }) => code.isKindOf(name, box.name)))?.name ?? receiver}.${call.operation}`;
  };
  const distinct = distinctBy(sent, ({ call, sender, receiver }) => `${sender} ${receiver} ${call.subject}`);
  const diagrams = diagramsOf(examination.design);
  const inBehaviour = [
    ...ofKind(diagrams, 'sequence')
      .flatMap(({ steps }) => allSteps(steps))
      .flatMap((step) => (step.kind === 'call' ? (step.operation ?? []) : [])),
    ...ofKind(diagrams, 'state').flatMap(({ transitions }) => transitions.map(({ event }) => event)),
  ].map(looseName);
  const operations = groupsOf(
    distinct.filter(({ sender, receiver }) => !code.isKindOf(sender, receiver)),
    keyOf,
  )
    .sort((a, b) => b.length - a.length)
    .map((group): Joint => {
      const [{ call, sender }] = group;
      const names = [call.operation, call.operation.replace(ACCESSOR, '')];
      const isDrawn =
        group.some(({ receiver }) => showsMember(receiver, names)) || inBehaviour.includes(looseName(call.operation));
      return {
        ...placeOf(call),
        text: `${keyOf(group[0])}(): ${sender} calls it, and the chapter's tests need it`,
        isDrawn,
        mattersIn: (matters) =>
          (isDrawn || !isAccessor(call)) && group.some((each) => matters.operation(each.call.subject)),
      };
    });
  return [...associations, ...operations];
}

/** UML leaves these out, so one counts for a design that draws it, and never against one that does not. */
function isAccessor({ arguments: values, outcome }: Call): boolean {
  return values.length === 0 && outcome?.value !== undefined;
}

interface Sending {
  readonly call: Call;
  readonly sender: string;
  /** The class whose code ran. */
  readonly receiver: string;
}

/** A function's calls are those of the class that called it. */
function callsBetweenClasses({ calls }: Run, classes: ReadonlyMap<string, string>): Sending[] {
  const waiting = calls.map((call): { call: Call; sender?: string } => ({ call }));
  const found: Sending[] = [];
  for (const { call, sender } of waiting) {
    const receiver = classes.get(call.owner ?? '');
    if (sender && receiver && call.kind === 'method') found.push({ call, sender, receiver });
    for (const inner of call.calls) waiting.push({ call: inner, sender: receiver ?? sender });
  }
  return found;
}
