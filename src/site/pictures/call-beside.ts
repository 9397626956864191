// Which part of which run stands beside a sequence design. The design only chooses: all that is drawn is what ran.
import type { Examination } from '../../judge/evidence.js';
import { ClassIndex } from '../../model/class-index.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import { reads, writes } from '../../model/names.js';
import { modulesAmong, withParticipants } from '../../model/participants.js';
import { allCalls, type Call, isA, type Run, type View } from '../../model/run.js';
import { allMessages, allSteps, type Message, type SequenceDiagram } from '../../model/sequence-diagram.js';

export interface Beside {
  readonly run: Run;
  /** The calls to start from, cropped to the levels and the classes that the design is about. */
  readonly view: Required<Pick<View, 'calls' | 'depth' | 'hide'>>;
  /** Whether it is the call that the comparison names. */
  readonly isWitness: boolean;
}

/** The drawn messages that a call could be. */
type Reader = (call: Call, run: Run) => Message[];

interface Candidate {
  readonly run: Run;
  readonly starts: readonly Call[];
}

const MOST_CANDIDATES = 400;

/**
 * For a design that holds, the call that shows most of it: the most messages, and then the most loops going round.
 * For one that does not, the call that its finding is about.
 */
export function callBeside(
  design: SequenceDiagram,
  { witness, holds }: ComparedDiagram,
  { runs: recorded, code }: Examination,
): Beside | undefined {
  const index = new ClassIndex(code.diagram);
  const modules = modulesAmong(
    design.lifelines.map(({ className }) => className),
    index,
  );
  const runs = recorded.map((each) => withParticipants(each, modules));
  const run = runs.find(({ name }) => name === witness?.run);
  if (!run || !witness) return undefined;
  const read = readerOf(design, index);
  const matched = allCalls(run.calls).filter(({ id }) => witness.calls.includes(id));
  const inner = new Set(matched.flatMap((call) => allCalls(call.calls)));
  const given = { run, starts: matched.filter((call) => !inner.has(call)) };

  const [first] = allMessages(design.steps);
  const others = (holds && first && given.starts.length === 1 ? runs : []).flatMap((each) =>
    allCalls(each.calls)
      .filter((call) => call.operation === given.starts[0]?.operation && first && read(call, each).includes(first))
      .map((call) => ({ run: each, starts: [call] })),
  );
  const best = [given, ...others.slice(0, MOST_CANDIDATES)]
    .map((candidate) => ({
      candidate,
      score: scoreOf(
        design,
        allCalls(candidate.starts).flatMap((call) => read(call, candidate.run)),
      ),
    }))
    .reduce((one, other) => (other.score > one.score ? other : one)).candidate;
  return { run: best.run, view: cropped(design, best, read, holds === true), isWitness: best === given };
}

function readerOf({ lifelines, steps }: SequenceDiagram, code: ClassIndex): Reader {
  const messages = allMessages(steps).filter(({ kind }) => kind !== 'reply');
  const isSent = ({ kind, operation = '' }: Message, call: Call): boolean =>
    kind === 'create'
      ? call.kind === 'constructor'
      : reads(operation, call.operation) || writes(operation, call.operation);
  return (call, run) => {
    const object = run.objects[call.receiver ?? -1];
    const isFor = ({ to }: Message): boolean => {
      const name = lifelines.find(({ id }) => id === to)?.className ?? '';
      return object !== undefined && code.isInstance(object, name);
    };
    return messages.filter((message) => isSent(message, call) && isFor(message));
  };
}

function scoreOf({ steps }: SequenceDiagram, seen: readonly Message[]): number {
  const loops = allSteps(steps).filter((step) => step.kind === 'fragment' && step.operator === 'loop');
  const repeats = loops.filter((loop) =>
    allMessages([loop]).some((each) => seen.indexOf(each) < seen.lastIndexOf(each)),
  );
  return new Set(seen).size * (loops.length + 1) + repeats.length;
}

/** Where the code differs, what it does instead must be seen, so no class is hidden and one more level is shown. */
function cropped(
  { lifelines }: SequenceDiagram,
  { run, starts }: Candidate,
  read: Reader,
  holds: boolean,
): Beside['view'] {
  const needed = new Set<Call>();
  // How many levels of messages lie between a call and the deepest drawn one under it. A function is no level.
  const depthOf = (call: Call): number => {
    const below = call.calls.reduce((deepest, each) => Math.max(deepest, depthOf(each)), -1);
    if (below < 0 && read(call, run).length === 0) return -1;
    needed.add(call);
    return call.receiver === undefined ? below : below + 1;
  };
  const depth = Math.max(1, ...starts.map(depthOf)) + (holds ? 0 : 1);
  const objectsOf = (calls: Iterable<Call>): Run['objects'] =>
    [...calls].flatMap(({ receiver }) => run.objects[receiver ?? -1] ?? []);
  const all = objectsOf(allCalls(starts));
  const kept = [
    ...objectsOf([...starts, ...needed]),
    ...all.filter((object) => lifelines.some(({ className }) => isA(object, className))),
  ];
  const classes = new Set(all.map(({ className }) => className));
  const hide = holds ? [...classes].filter((name) => !kept.some((object) => isA(object, name))) : [];
  return { calls: starts.map(({ id }) => id), depth, hide };
}
