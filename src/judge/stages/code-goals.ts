// The goals that only the code and its runs can meet.
import type { Bulk } from '../../code/bulk.js';
import { goalsOf } from '../../course/chapter.js';
import type { Goal } from '../../course/manifest.js';
import { type ClassDiagram, simpleName, supertypesOf } from '../../model/class-diagram.js';
import { distinctBy, groupBy } from '../../model/lists.js';
import { allCalls, type Run } from '../../model/run.js';
import { startOf, unmet } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import type { Examination, Reading } from '../evidence.js';
import { type GoalCheck, type Matters, ownerOf, unmetFor } from './matters.js';

/** Among three classes or more, one that holds more of the code than this is one big class with a few ornaments. */
const LARGEST_SHARE = 0.75;

/** An operation that ran, and the class of an object that it ran for. */
interface Work {
  readonly subject: string;
  readonly classes: readonly string[];
}

/** An operation of a supertype, and those of its implementations that ran. */
interface Polymorphic {
  readonly name: string;
  readonly subjects: readonly string[];
}

export function goalsInCode({ submission, code, runs }: Examination): GoalCheck {
  const place = startOf(submission.code);
  // The chapter's own scenarios go through the facade. A student's could call classes that the program never uses.
  const work = workIn(runs.filter(({ file }) => file === submission.scenarios[0]));
  const operations = polymorphicIn(work, code.diagram);

  const polymorphism =
    (goal: Extract<Goal, { kind: 'polymorphism' }>): GoalCheck =>
    (matters) => {
      const isEnough = (each: Polymorphic): boolean => implementationsOf(each, matters).length >= goal.implementations;
      const found = [...new Set(operations.filter(isEnough).map(({ name }) => name))];
      if (found.length >= goal.operations) return [];
      const token = operations.find(
        ({ name, subjects }) => !found.includes(name) && subjects.length >= goal.implementations,
      );
      const idle = matters.idle.filter(({ subject }) => token?.subjects.includes(subject));
      const apart = found.length > 0 ? `Apart from ${found.join(', ')}, no` : 'No';
      const shortfall = idle[0]
        ? `So who does the work of ${ownerOf(idle[0])}? This chapter needs ${goal.implementations} classes that each do their own, in ${token?.name}.`
        : `${apart} operation of a shared superclass or interface ran the code of ${goal.implementations} different classes.`;
      return [unmetFor(goal, place, shortfall, idle)];
    };
  const classes =
    (goal: Extract<Goal, { kind: 'classes' }>): GoalCheck =>
    (matters) => {
      const implementations = operations.flatMap((each) => implementationsOf(each, matters));
      const working = new Set(
        work
          .filter(({ subject }) => matters.operation(subject) || implementations.includes(subject))
          .flatMap((each) => each.classes),
      );
      if (working.size >= goal.atLeast) return [];
      const idle = matters.idle.filter(
        (each) => !working.has(ownerOf(each)) && work.some(({ subject }) => subject === each.subject),
      );
      const shortfall = `${working.size > 0 ? `Only ${counted(working.size, 'class')}` : 'No class'} did any work in the runs, and this chapter needs at least ${goal.atLeast}.`;
      return [unmetFor(goal, place, shortfall, idle, 'Which job could another class really take over?')];
    };
  // Where polymorphism is lacking, that is also why too few classes do any work.
  const checks = [
    ...goalsOf(submission.chapter, 'polymorphism').map(polymorphism),
    ...goalsOf(submission.chapter, 'classes').map(classes),
  ];
  return (matters) => checks.flatMap((check) => check(matters));
}

/** Beside two that matter, one implementation may do nothing, as a Null Object does. Of several such, none counts. */
function implementationsOf({ subjects }: Polymorphic, matters: Matters): readonly string[] {
  const mattering = subjects.filter((subject) => matters.operation(subject));
  return mattering.length >= 2 && mattering.length === subjects.length - 1 ? subjects : mattering;
}

/**
 * One class that holds nearly all the code. Only code that the chapter's tests run is weighed, and only what matters is
 * set against that class, so that padding is no counterweight.
 */
export function goalOfBalance({ submission, code }: Reading, bulks: readonly Bulk[]): GoalCheck {
  const goal = goalsOf(submission.chapter, 'classes').find(({ atLeast }) => atLeast > 2);
  if (!goal) return () => [];
  const sizeOf = (some: typeof bulks): number => some.reduce((sum, { size }) => sum + size, 0);
  return (matters) => {
    const mattering = bulks.filter(({ subject }) => matters.operation(subject));
    return [...groupBy(bulks, ({ owner }) => owner)].flatMap(([name, own]) => {
      const share = sizeOf(own) / (sizeOf(own) + sizeOf(mattering.filter(({ owner }) => owner !== name)));
      if (share <= LARGEST_SHARE) return [];
      const place = code.diagram.classes.find((each) => each.name === name) ?? startOf(submission.code);
      const message = `${name} holds ${Math.round(100 * share)}% of the code that does any work, so the others have little to do.`;
      return [unmet(goal, place, message)];
    });
  };
}

function polymorphicIn(work: readonly Work[], { classes, relations }: ClassDiagram): Polymorphic[] {
  const ran = new Set(work.map(({ subject }) => subject));
  return classes.flatMap((supertype) => {
    const family = classes.filter(({ name }) => [name, ...supertypesOf(name, relations)].includes(supertype.name));
    return [...supertype.operations, ...supertype.attributes].map(({ name }) => ({
      name,
      subjects: family.map((each) => `${simpleName(each.name)}.${name}`).filter((subject) => ran.has(subject)),
    }));
  });
}

/** Being constructed is no work, and nor is a call through `super` a choice among implementations. */
function workIn(runs: readonly Run[]): Work[] {
  const all = runs.flatMap((run) =>
    allCalls(run.calls)
      .filter(({ kind, isSuper }) => kind !== 'constructor' && kind !== 'function' && !isSuper)
      .map(({ owner, operation, receiver = -1 }) => ({
        subject: `${owner}.${operation}`,
        classes: [owner, run.objects[receiver]?.className].flatMap((name) => name || []),
      })),
  );
  return distinctBy(all, ({ subject, classes }) => `${subject} ${classes}`);
}
