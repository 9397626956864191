// The goals that only the code and its runs can meet.
import { join } from 'node:path';
import type { Bulk } from '../../code/bulk.js';
import type { Dispatch } from '../../code/dispatch.js';
import { goalsOf } from '../../course/chapter.js';
import type { Goal } from '../../course/manifest.js';
import { type ClassDiagram, type Classifier, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import type { Finding } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import { groupBy, groupsOf } from '../../model/lists.js';
import { FACADE } from '../../model/names.js';
import { withParticipants } from '../../model/participants.js';
import { allCalls, type Call, type Run, type RunObject } from '../../model/run.js';
import { startOf, unmet } from '../../model/stage.js';
import { counted, listed } from '../../model/words.js';
import { drawnIn, type Evidence, type Reading } from '../evidence.js';
import { type GoalCheck, type Matters, ownerOf, unmetFor } from './matters.js';

/** Among three classes or more, one that holds more of the code than this is one big class with a few ornaments. */
const LARGEST_SHARE = 0.75;
const BLOB_SHARE = 0.95;
/** The same for the two largest together, as a blob and its printer are. In honest answers they hold 80% at most. */
const LARGEST_SHARE_OF_TWO = 0.92;
const BLOB_SHARE_OF_TWO = 0.97;

/** An operation that ran, and the class of an object that it ran for. */
interface Work {
  /** The body that did the work. */
  readonly subject: string;
  readonly operation: string;
  /** The class, literal or module whose operation it is. */
  readonly owner: string;
  readonly classes: readonly string[];
}

/** An operation of a supertype, and those of its implementations that ran. */
interface Polymorphic {
  readonly name: string;
  readonly subjects: readonly string[];
}

export function goalsInCode(evidence: Evidence): GoalCheck {
  const { submission, design, code, runs, dispatch } = evidence;
  const place = startOf(submission.code);
  const isDrawn = drawnIn(design, code.diagram);
  // A file of functions that the design does not draw is a helper of whoever calls it.
  const isOwnUnit = (box: Classifier): boolean =>
    formOf(box) === 'literal' || (formOf(box) === 'module' && isDrawn(box));
  // The chapter's own scenarios go through the facade. A student's could call classes that the program never uses.
  const work = workIn(
    runs.filter(({ file }) => file === submission.scenarios[0]),
    code.diagram.classes.filter((box) => isOwnUnit(box) && box.file !== join(submission.code, FACADE)),
  );
  const written = polymorphicIn(work, code.diagram);
  const switchOf = switchesAmong(dispatch);
  const operations = written.map((each) => ({
    ...each,
    subjects: each.subjects.filter((subject) => !switchOf(subject)),
  }));
  const passers = new Set(dispatch.flatMap(({ subject, passesTo }) => (passesTo ? subject : [])));

  // After a run that failed, the classes that it did not reach may well do their work.
  const partly = (finding: Finding, reached: number): Finding =>
    runs.some(({ failure, stubs }) => failure ?? stubs[0]) ? finding : { ...finding, reached };

  const polymorphism =
    (goal: Extract<Goal, { kind: 'polymorphism' }>): GoalCheck =>
    (matters) => {
      const isEnough = (each: Polymorphic): boolean => implementationsOf(each, matters).length >= goal.implementations;
      const found = [...new Set(operations.filter(isEnough).map(({ name }) => name))];
      if (found.length >= goal.operations) return [];
      const [hollow] = written
        .filter((each) => isEnough(each) && !found.includes(each.name))
        .flatMap(({ name, subjects }) =>
          subjects.flatMap((subject) => switchOf(subject) ?? []).map((chooser) => ({ name, chooser })),
        );
      if (hollow) {
        const message = `${hollow.chooser.subject} chooses by kind what to do, so the implementations of ${hollow.name} do no work of their own. Move each of its cases to the kind that it is for.`;
        return [partly(unmet(goal, hollow.chooser, message), found.length / goal.operations)];
      }
      const token = operations.find(
        ({ name, subjects }) => !found.includes(name) && subjects.length >= goal.implementations,
      );
      const idle = matters.idle.filter(({ subject }) => token?.subjects.includes(subject));
      const apart = found.length > 0 ? `Apart from ${found.join(', ')}, no` : 'No';
      const shortfall = idle[0]
        ? `So who does the work of ${ownerOf(idle[0])}? This chapter needs ${goal.implementations} classes that each do their own, in ${token?.name}.`
        : `${apart} operation of a shared superclass or interface ran the code of ${goal.implementations} different classes, literals or closures.`;
      return [partly(unmetFor(goal, place, shortfall, idle), found.length / goal.operations)];
    };
  const classes =
    (goal: Extract<Goal, { kind: 'classes' }>): GoalCheck =>
    (matters) => {
      const implementations = operations
        .filter(({ subjects }) => subjects[1])
        .flatMap((each) => implementationsOf(each, matters));
      const working = new Set(
        work
          .filter(
            ({ subject }) => (matters.operation(subject) && !passers.has(subject)) || implementations.includes(subject),
          )
          .flatMap((each) => each.classes),
      );
      if (working.size >= goal.atLeast) return [];
      const idle = matters.idle.filter(
        (each) => !working.has(ownerOf(each)) && work.some(({ subject }) => subject === each.subject),
      );
      const shortfall = `${working.size > 0 ? `Only ${counted(working.size, 'class')}` : 'No class'} did any work in the runs, and this chapter needs at least ${goal.atLeast}.`;
      const passing = work.filter((each) => passers.has(each.subject) && !working.has(each.owner) && each.classes[0]);
      const names = [...new Set(passing.map(({ owner }) => owner))];
      const passes = names[0] ? ` ${listed(names)} only ${names[1] ? 'pass' : 'passes'} calls on.` : '';
      const finding = unmetFor(
        goal,
        place,
        shortfall + passes,
        idle,
        'Which job could another class really take over?',
      );
      const boxes = new Set(code.diagram.classes.filter(isDrawn).map(({ name }) => simpleName(name)));
      const asDrawn = evidence.bulks.map((each) => (boxes.has(each.owner) ? each : { ...each, owner: '' }));
      const shares = sharesOf(asDrawn, matters).map(({ share }) => balanceOf(share));
      return [partly(finding, Math.min(working.size > 1 ? working.size / goal.atLeast : 0, ...shares))];
    };
  // Where polymorphism is lacking, that is also why too few classes do any work.
  const checks = [
    ...goalsOf(submission.chapter, 'polymorphism').map(polymorphism),
    ...goalsOf(submission.chapter, 'classes').map(classes),
  ];
  return (matters) => checks.flatMap((check) => check(matters));
}

/** Gives the operation that chooses by kind in place of an implementation, which only passes the call to it or gives it a tag. */
function switchesAmong(dispatch: readonly Dispatch[]): (subject: string) => Dispatch | undefined {
  const nameOf = (subject: string): string => subject.split('.').at(-1) ?? '';
  const choosers = new Map(
    dispatch.flatMap(({ subject, passesTo, isTag }) => {
      const isShared = dispatch.some(
        (other) =>
          other.passesTo === passesTo && other.subject !== subject && nameOf(other.subject) === nameOf(subject),
      );
      const chooser = dispatch.find((other) =>
        isTag
          ? other.choosesBy.includes(nameOf(subject))
          : isShared && other.choosesByParameter && nameOf(other.subject) === passesTo,
      );
      return chooser ? [[subject, chooser] as const] : [];
    }),
  );
  return (subject) => choosers.get(subject);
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
  return (matters) => {
    const [largest, second] = sharesOf(bulks, matters).sort((a, b) => b.share - a.share);
    if (!largest) return [];
    const place = code.diagram.classes.find(({ name }) => name === largest.name) ?? startOf(submission.code);
    const finding = (who: string, share: number, reached: number): Finding[] => {
      const message = `${who} ${Math.round(100 * share)}% of the code that does any work, so the others have little to do.`;
      return reached < 1 ? [{ ...unmet(goal, place, message), reached }] : [];
    };
    const names = [largest.name, second?.name];
    const pair = sharesOf(
      bulks.map((each) => (names.includes(each.owner) ? { ...each, owner: '' } : each)),
      matters,
    );
    const { share = 0 } = (submission.chapter.rules.code === 'own' && pair.find(({ name }) => name === '')) || {};
    const [alone, together] = [balanceOf(largest.share), balanceOf(share, LARGEST_SHARE_OF_TWO, BLOB_SHARE_OF_TWO)];
    return largest.share > LARGEST_SHARE
      ? finding(`${largest.name} holds`, largest.share, Math.min(alone, together))
      : finding(`${names.join(' and ')} hold`, share, together);
  };
}

function sharesOf(bulks: readonly Bulk[], matters: Matters): { name: string; share: number }[] {
  const sizeOf = (some: readonly Bulk[]): number => some.reduce((sum, { size }) => sum + size, 0);
  const mattering = bulks.filter(({ subject }) => matters.operation(subject));
  return [...groupBy(bulks, ({ owner }) => owner)].map(([name, own]) => ({
    name,
    share: sizeOf(own) / (sizeOf(own) + sizeOf(mattering.filter(({ owner }) => owner !== name))),
  }));
}

/** It is 1 up to the largest share that is allowed, and falls to 0 for a blob. */
function balanceOf(share: number, allowed: number = LARGEST_SHARE, blob: number = BLOB_SHARE): number {
  return Math.max(0, Math.min(1, (blob - share) / (blob - allowed)));
}

function polymorphicIn(work: readonly Work[], { classes, relations }: ClassDiagram): Polymorphic[] {
  const ran = groupBy(work, ({ owner, operation }) => `${owner}.${operation}`);
  const index = new ClassIndex({ classes, relations });
  return classes.flatMap((supertype) => {
    const family = index.kindsOf(supertype.name);
    return [...supertype.operations, ...supertype.attributes].map(({ name }) => ({
      name,
      subjects: [
        ...new Set(
          family.flatMap((each) => ran.get(`${simpleName(each.name)}.${name}`) ?? []).map(({ subject }) => subject),
        ),
      ],
    }));
  });
}

/**
 * Being constructed is no work, and nor is a call through `super` a choice among implementations.
 * @param forms The literals and modules that count as classes do. Those of the facade do not.
 */
function workIn(runs: readonly Run[], forms: readonly Classifier[]): Work[] {
  const modules = forms.filter((box) => formOf(box) === 'module');
  const counts = ({ form, className, declared }: RunObject): boolean =>
    !form || forms.some(({ name, file }) => file === declared.file && simpleName(name) === className);
  const calls = runs
    .map((run) => withParticipants(run, modules))
    .flatMap((run) =>
      allCalls(run.calls).flatMap((call) => {
        const object = run.objects[call.receiver ?? -1];
        return object && call.kind !== 'constructor' && !call.isSuper ? { call, object } : [];
      }),
    );
  return groupsOf(calls, ({ call }) => `${call.owner} ${call.operation} ${call.subject}`).flatMap((group) => {
    const { owner = '', operation, subject } = group[0].call;
    const classes = [...new Set(group.flatMap(({ object }) => (counts(object) ? [owner, object.className] : [])))];
    const closures = closuresBehind(group);
    return (closures[0] ? closures : [subject]).map((each) => ({ subject: each, operation, owner, classes }));
  });
}

/**
 * One body has many implementations when each object keeps a function of its own for it to call, as a card may keep its
 * effect. That is a Strategy, written with closures.
 */
function closuresBehind(calls: readonly { readonly call: Call; readonly object: RunObject }[]): string[] {
  const indirect = calls.flatMap(({ call, object }) =>
    call.calls
      .filter(({ isIndirect }) => isIndirect)
      .map(({ site, subject }) => ({ object, subject, line: site?.line })),
  );
  return groupsOf(indirect, ({ line }) => line).flatMap((onOneLine) => {
    const kept = groupsOf(onOneLine, ({ object }) => object).map((own) => new Set(own.map(({ subject }) => subject)));
    const varying = kept.map((own) => [...own].filter((subject) => !kept.every((other) => other.has(subject))));
    return varying.every(({ length }) => length === 1) ? [...new Set(varying.flat())] : [];
  });
}
