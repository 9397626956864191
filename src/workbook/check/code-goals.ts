// The goals that only the code and its runs can meet.
import { join } from 'node:path';
import { bulksIn } from '../../code/bulk.js';
import { isInside } from '../../files/paths.js';
import { type ClassDiagram, simpleName, supertypesOf } from '../../model/class-diagram.js';
import { FACADE } from '../../model/facade.js';
import type { Finding } from '../../model/finding.js';
import { allCalls, type Call, type Run } from '../../model/run.js';
import { counted } from '../../model/words.js';
import { goalsOf } from '../chapter/chapter.js';
import type { Goal } from '../chapter/manifest.js';
import type { Examination } from '../examine.js';
import { startOf, unmet } from './stage.js';

/** Among three classes or more, one that holds more of the code than this is one big class with a few ornaments. */
const LARGEST_SHARE = 0.75;
const SOURCE_FILE = /(?<!\.d)\.[cm]?tsx?$/;

export function unmetInCode(examination: Examination): Finding[] {
  const { chapter, code } = examination.answer;
  // Where polymorphism is lacking, that is also why too few classes do any work.
  const goals = [...goalsOf(chapter, 'polymorphism'), ...goalsOf(chapter, 'classes')];
  return goals.flatMap((goal) => {
    const shortfall = shortfallInCode(goal, examination);
    return shortfall ? [unmet(goal, startOf(code), shortfall)] : [];
  });
}

function shortfallInCode(goal: Goal, examination: Examination): string | undefined {
  const { answer, code } = examination;
  // The chapter's own scenarios go through the facade. A student's could call classes that the program never uses.
  const runs = examination.runs.filter(({ file }) => file === answer.scenarios[0]);
  if (goal.kind === 'classes') {
    const working = workingClasses(runs);
    if (working >= goal.atLeast) return goal.atLeast > 2 ? imbalanceIn(examination) : undefined;
    return `Only ${counted(working, 'class')} did any work in the runs, and this chapter needs at least ${goal.atLeast}.`;
  }
  if (goal.kind !== 'polymorphism') return undefined;
  const found = polymorphicOperations(runs, code.diagram, goal.implementations);
  if (found.length >= goal.operations) return undefined;
  const apart = found.length > 0 ? `Apart from ${found.join(', ')}, no` : 'No';
  return `${apart} operation of a shared superclass or interface ran the code of ${goal.implementations} different classes.`;
}

/** How many classes had their own code run, or an object sent a message. */
function workingClasses(runs: readonly Run[]): number {
  const names = runs.flatMap((run) =>
    messagesIn(run).flatMap(({ receiver = -1, owner }) => [owner, run.objects[receiver]?.className]),
  );
  return new Set(names.filter(Boolean)).size;
}

function imbalanceIn({ answer, code }: Examination): string | undefined {
  const given = answer.chapter.given.filter((name) => name !== FACADE).map((name) => join(answer.code, name));
  const bulks = code.files
    .filter((file) => SOURCE_FILE.test(file) && isInside(answer.code, file) && !given.includes(file))
    .flatMap(bulksIn);
  const total = bulks.reduce((sum, { size }) => sum + size, 0);
  const big = bulks.find(({ size }) => size > LARGEST_SHARE * total);
  return (
    big && `${big.name} holds ${Math.round((100 * big.size) / total)}% of the code, so the others have little to do.`
  );
}

/** The operations of a supertype that were answered by the code of at least so many classes. */
function polymorphicOperations(runs: readonly Run[], { classes, relations }: ClassDiagram, atLeast: number): string[] {
  const ran = new Set(runs.flatMap(messagesIn).map(({ owner, operation }) => `${owner}.${operation}`));
  const names = classes.flatMap((supertype) => {
    const family = classes.filter(({ name }) => [name, ...supertypesOf(name, relations)].includes(supertype.name));
    return [...supertype.operations, ...supertype.attributes]
      .map(({ name }) => name)
      .filter((member) => family.filter(({ name }) => ran.has(`${simpleName(name)}.${member}`)).length >= atLeast);
  });
  return [...new Set(names)];
}

/** Being constructed is no work, and nor is a call through `super` a choice among implementations. */
function messagesIn(run: Run): Call[] {
  return allCalls(run.calls).filter(({ kind, isSuper }) => kind !== 'constructor' && kind !== 'function' && !isSuper);
}
