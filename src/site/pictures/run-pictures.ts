import { join } from 'node:path';
import { Machine } from '../../compare/states/machine.js';
import { isInside } from '../../files/paths.js';
import type { Examination } from '../../judge/evidence.js';
import { ClassIndex } from '../../model/class-index.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import { diagramsOf } from '../../model/design.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { distinctBy } from '../../model/lists.js';
import { FACADE, looseName } from '../../model/names.js';
import type { ObjectDiagram } from '../../model/object-diagram.js';
import { withParticipants } from '../../model/participants.js';
import { isA, type Run, type RunObject, type View } from '../../model/run.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { listed, wrapped } from '../../model/words.js';
import { objectsAt, objectsOf } from '../../views/objects-of.js';
import { sequenceOf } from '../../views/sequence-of.js';
import { statesOf, stateStepsOf } from '../../views/states-of.js';
import { callBeside } from './call-beside.js';
import type { DrawnRun, Picture } from './diagram-plan.js';
import { type PictureNames, stemOf } from './picture-names.js';
import { generated } from './pictures.js';

const CAPTION_WIDTH = 70;
const MOST_NAMED = 8;

/** The sequence, object and state pictures of a submission's runs. Each is made once, however many designs it stands beside. */
export class RunPictures {
  readonly drawnRuns: DrawnRun[] = [];
  readonly findings: Finding[] = [];
  private readonly examination: Examination;
  readonly #objects: Picture[] = [];
  readonly #states = new Map<string, Picture | undefined>();

  constructor(
    examination: Examination,
    private readonly names: PictureNames,
  ) {
    this.examination = { ...examination, runs: runsBehindFacade(examination) };
    for (const run of this.examination.runs) if (run.view && !run.isSkipped) this.#drawScenario(run, run.view);
    for (const className of this.#classesWithStates()) this.#statesOf(className);
  }

  get pictures(): Picture[] {
    return [
      ...this.drawnRuns.map(({ picture }) => picture),
      ...this.#objects,
      ...[...this.#states.values()].filter((each) => each !== undefined),
    ];
  }

  /** What the code did, to stand beside a design of a sequence, of states or of objects. */
  beside(compared: ComparedDiagram): Picture | undefined {
    const { subject, witness, designs } = compared;
    const [design] = ofKind(designs, 'sequence');
    if (subject !== undefined) return this.#statesOf(subject);
    if (compared.marked.kind === 'object') return this.#objectsBeside(compared);
    const chosen = design && callBeside(design, compared, this.examination);
    if (!design || !witness || !chosen) return undefined;
    const { run, view, isWitness } = chosen;
    const hide = this.#hiddenBeside(design);
    const drawn = isWitness && this.#alreadyDrawn(run, witness.calls, hide);
    if (drawn) return drawn;
    const diagram = sequenceOf(run, { ...view, hide: [...new Set([...hide, ...view.hide])] });
    const title = `${design.title ?? stemOf(design.file)}, as the code ran it`;
    return this.#add(run, { ...diagram, title }, `beside ${stemOf(design.file)}`);
  }

  /** A picture of each call that a finding names as its evidence, so that its link leads to that very step. */
  drawEvidence(): void {
    const { comparison, runs } = this.examination;
    for (const { subject, evidence = [] } of comparison.findings) {
      const step = evidence.find((each) => each.step)?.step;
      const run = runs.find(({ name }) => name === step?.run);
      const isShown = (drawn: DrawnRun): boolean =>
        drawn.run === run && allMessages(drawn.picture.diagram.steps).some(({ call }) => call === step?.call);
      if (!step || !run || this.drawnRuns.some(isShown)) continue;
      const title = `Call ${step.call + 1} of the run "${run.name}"`;
      this.#add(run, { ...sequenceOf(run, { calls: [step.call], depth: 1 }), title }, `against ${subject}`);
    }
  }

  #objectsBeside({ marked, moment }: ComparedDiagram): Picture | undefined {
    const run = this.examination.runs.find(({ name }) => name === moment?.run);
    if (!run || !moment) return undefined;
    const title = `${marked.title ?? stemOf(marked.file)}, as the run "${run.name}" has it`;
    const diagram = objectsAt(run, moment.step, moment.objects, this.#hiddenBeside(marked));
    return this.#addObjects({ ...diagram, title }, `beside ${stemOf(marked.file)}`);
  }

  #addObjects(diagram: ObjectDiagram, name: string): Picture {
    const picture = generated(diagram, 'code', this.names.of('code objects', name));
    this.#objects.push(picture);
    return picture;
  }

  /** A scenario's picture that shows these calls, or calls just like them. */
  #alreadyDrawn(run: Run, calls: readonly number[], hide: readonly string[]): Picture | undefined {
    const arrows = arrowsOf(sequenceOf(run, { calls, hide }));
    return this.drawnRuns.find(
      (each) => (each.run === run && shows(each, calls)) || arrowsOf(each.picture.diagram) === arrows,
    )?.picture;
  }

  /** The classes that the scenarios hide, such as a printer, unless this design draws them. */
  #hiddenBeside(design: Diagram): string[] {
    const boxes = design.kind === 'sequence' ? design.lifelines : design.kind === 'object' ? design.objects : [];
    const drawn = boxes.map(({ className }) => className);
    const [first = [], ...others] = this.examination.runs.flatMap(({ view }) => (view ? [view.hide ?? []] : []));
    return first.filter(
      (name) => others.every((hide) => hide.includes(name)) && !drawn.includes(name.split('.')[0] ?? ''),
    );
  }

  #drawScenario(run: Run, view: View): void {
    const { folder, side, chapter } = this.examination.submission;
    const isOwn = side === 'reference' || isInside(folder, run.file);
    // Which call shows what the title says, and how deep, is known only for the design that the scenario was written for.
    const { design, isChallenge } = chapter.rules;
    const isGuess =
      !isOwn &&
      (design === 'own' || (design === 'changed' && !isChallenge)) &&
      view.from !== undefined &&
      (view.occurrence ?? view.depth) !== undefined;
    try {
      if (view.objects) {
        if (run.stubs.length === 0) this.#addObjects(objectsOf(run, view), run.name);
        return;
      }
      const diagram = sequenceOf(run, isGuess ? { ...view, depth: undefined } : view);
      const title = isGuess ? `Call ${view.occurrence ?? 1} of ${view.from}, in the run "${run.name}"` : run.name;
      this.#add(run, { ...diagram, title }, run.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (run.failure || run.stubs.length > 0) this.#drawUntilStopped(run, view);
      else this.findings.push(isOwn ? error.toFinding('not-drawn', folder) : notDrawnNote(run, error));
    }
  }

  /** How far a run got is worth seeing, under a title that says so. */
  #drawUntilStopped(run: Run, { from, hide }: View): void {
    const title = `"${run.name}" stopped before ${from ?? 'its end'}`;
    this.#add(run, { ...sequenceOf(run, { hide }), title }, run.name);
  }

  #add(run: Run, diagram: SequenceDiagram, name: string): Picture {
    const picture = generated(diagram, 'code', this.names.of('code sequence', name));
    this.drawnRuns.push({ run, picture });
    return picture;
  }

  /** Those that the chapter names and, in a student's own design, whichever have states that can be read. */
  #classesWithStates(): string[] {
    const { submission, runs, comparison } = this.examination;
    const named = [...submission.chapter.states, ...comparison.diagrams.flatMap(({ subject }) => subject ?? [])];
    if (submission.side === 'reference') return named;
    const objects = runs.flatMap((run) => run.states.flatMap(({ object }) => run.objects[object] ?? []));
    return [
      ...named,
      ...objects
        .filter((each) => !named.some((name) => isA(each, name)))
        .map((each) => (each.form && each.ancestors[0]) ?? each.className),
    ];
  }

  #statesOf(className: string): Picture | undefined {
    if (!this.#states.has(className)) {
      const { submission, runs, comparison } = this.examination;
      const designs = ofKind(
        comparison.diagrams.flatMap((each) => (each.subject === className ? each.designs : [])),
        'state',
      );
      const draw = (): StateDiagram =>
        withSelfTransitions(statesOf(runs, className, eventsIn(designs)), className, runs, designs);
      const diagram = this.#attempt(draw, submission.side === 'reference');
      this.#states.set(className, diagram && generated(diagram, 'code', this.names.of('code state', className)));
    }
    return this.#states.get(className);
  }

  /** @param isOwed Whether the lack of this diagram is someone's mistake, and so worth a finding. */
  #attempt<T>(draw: () => T, isOwed: boolean): T | undefined {
    try {
      return draw();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isOwed) this.findings.push(error.toFinding('not-drawn', this.examination.submission.folder));
      return undefined;
    }
  }
}

/** The facade's own literal only passes calls on, so it is drawn only if a design has a lifeline for it. */
function runsBehindFacade({ submission, design, code, runs }: Examination): Run[] {
  const index = new ClassIndex(code.diagram);
  const lifelines = ofKind(diagramsOf(design), 'sequence').flatMap((each) =>
    each.lifelines.filter(({ isActor }) => !isActor),
  );
  const isLeftOut = (literal: RunObject): boolean =>
    literal.declared.file === join(submission.code, FACADE) &&
    !lifelines.some(({ className }) => index.isInstance(literal, className));
  return runs.map((run) => withParticipants(run, [], isLeftOut));
}

/** A chapter's scenario names a call of the chapter's design, which a student's own design need not have. */
function notDrawnNote(run: Run, error: InputError): Finding {
  return {
    ...error.toFinding('never-called', run.file),
    severity: 'note',
    message: `"${run.name}" is not drawn. ${error.message}`,
    fix: 'If your design has no such call, that is no mistake. To see a run of your own, add a scenario with a "from" to your scenarios.ts.',
    evidence: [],
  };
}

function eventsIn(designs: readonly StateDiagram[]): string[] {
  return designs.flatMap((design) => new Machine(design).triggers.map(({ event }) => event));
}

/** What a diagram shows, whichever run it came from. */
function arrowsOf({ steps }: SequenceDiagram): string {
  return JSON.stringify(allMessages(steps).map(({ from, to, label }) => [from, to, label]));
}

/** Whether a picture starts with the first of these calls, and shows them all. */
function shows({ picture }: DrawnRun, calls: readonly number[]): boolean {
  const shown = allMessages(picture.diagram.steps).map(({ call }) => call);
  return shown[0] === calls[0] && calls.every((call) => shown.includes(call));
}

/**
 * Every query would be a loop on every state, so the code's picture has only the self-transitions that a design asks
 * about, and that really happened. Its caption names the other operations that left the state as it was.
 */
function withSelfTransitions(
  diagram: StateDiagram,
  className: string,
  runs: readonly Run[],
  designs: readonly StateDiagram[],
): StateDiagram {
  const keyOf = ({ from, event }: { readonly from: string; readonly event: string }): string =>
    `${looseName(from)} ${looseName(event)}`;
  const asked = new Set(
    designs.flatMap(({ transitions }) => transitions.filter(({ from, to }) => from === to).map(keyOf)),
  );
  const steps = stateStepsOf(runs, className, eventsIn(designs)).filter(
    ({ from, to, event }) => from === to && event !== '',
  );
  const loops = distinctBy(steps, keyOf).map(({ from, to, event, file, line }) => ({ from, to, event, file, line }));
  const others = [...new Set(loops.filter((loop) => !asked.has(keyOf(loop))).map(({ event }) => event))].sort();
  const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED - 1), 'others'] : others;
  const remark =
    others.length > 0 ? wrapped(`Left out, as they did not change the state: ${listed(named)}.`, CAPTION_WIDTH) : [];
  return {
    ...diagram,
    transitions: [...diagram.transitions, ...loops.filter((loop) => asked.has(keyOf(loop)))],
    caption: [diagram.caption, ...remark].filter(Boolean).join('\n') || undefined,
  };
}
