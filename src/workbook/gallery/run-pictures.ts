import { isInside } from '../../files/paths.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Diagram } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { isA, type Run, type View } from '../../model/run.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { type PictureNames, stemOf } from '../../project/picture-names.js';
import { sequenceOf } from '../../trace/sequence-of.js';
import { statesOf } from '../../trace/states-of.js';
import type { Examination } from '../examine.js';
import type { Picture, Walk } from './gallery.js';
import { generated } from './pictures.js';

/** The sequence and state pictures of an answer's runs. Each is made once, however many designs it stands beside. */
export class RunPictures {
  readonly walks: Walk[] = [];
  readonly findings: Finding[] = [];
  readonly #states = new Map<string, Picture | undefined>();

  constructor(
    private readonly examination: Examination,
    private readonly names: PictureNames,
  ) {
    for (const run of examination.runs) if (run.view) this.#drawScenario(run, run.view);
    for (const className of this.#classesWithStates()) this.#statesOf(className);
  }

  get pictures(): Picture[] {
    return [
      ...this.walks.map(({ picture }) => picture),
      ...[...this.#states.values()].filter((each) => each !== undefined),
    ];
  }

  /** What the code did, to stand beside a sequence or state design. */
  beside({ subject, witness, designs: [design] }: ComparedDiagram): Picture | undefined {
    if (subject !== undefined) return this.#statesOf(subject);
    const run = this.examination.runs.find(({ name }) => name === witness?.run);
    if (!run || !witness || !design) return undefined;
    const diagram = sequenceOf(run, { calls: witness.calls, hide: this.#hiddenBeside(design) });
    const drawn = this.walks.find(
      (walk) =>
        (walk.run === run && shows(walk, witness.calls)) || arrowsOf(walk.picture.diagram) === arrowsOf(diagram),
    );
    if (drawn) return drawn.picture;
    const title = `${design.title ?? stemOf(design.file)}, as the code ran it`;
    return this.#add(run, { ...diagram, title }, `beside ${stemOf(design.file)}`);
  }

  /** The classes that the scenarios hide, such as a printer, unless this design draws them. */
  #hiddenBeside(design: Diagram): string[] {
    const drawn = design.kind === 'sequence' ? design.lifelines.map(({ className }) => className) : [];
    const [first = [], ...others] = this.examination.runs.flatMap(({ view }) => (view ? [view.hide ?? []] : []));
    return first.filter(
      (name) => others.every((hide) => hide.includes(name)) && !drawn.includes(name.split('.')[0] ?? ''),
    );
  }

  /** A run that never makes the call that its scenario starts from is drawn as far as it got. */
  #drawScenario(run: Run, view: View): void {
    const isOwn = isInside(this.examination.answer.folder, run.file);
    const diagram =
      this.#attempt(() => sequenceOf(run, view), isOwn && run.stubs.length === 0 && !run.fault) ??
      this.#attempt(() => sequenceOf(run, { hide: view.hide }), false);
    if (diagram) this.#add(run, diagram, run.name);
  }

  #add(run: Run, diagram: SequenceDiagram, name: string): Picture {
    const picture = generated(diagram, 'code', this.names.of('code sequence', name));
    this.walks.push({ run, picture });
    return picture;
  }

  /** Those that the chapter names and, in a student's own design, whichever have states that can be read. */
  #classesWithStates(): string[] {
    const { answer, runs, comparison } = this.examination;
    const named = [...answer.chapter.states, ...comparison.diagrams.flatMap(({ subject }) => subject ?? [])];
    if (answer.side === 'reference') return named;
    const objects = runs.flatMap((run) => run.states.flatMap(({ object }) => run.objects[object] ?? []));
    return [
      ...named,
      ...objects.filter((each) => !named.some((name) => isA(each, name))).map(({ className }) => className),
    ];
  }

  #statesOf(className: string): Picture | undefined {
    if (!this.#states.has(className)) {
      const { answer, runs } = this.examination;
      const diagram = this.#attempt(() => statesOf(runs, className), answer.side === 'reference');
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
      if (isOwed) this.findings.push(error.toFinding('not-drawn', this.examination.answer.folder));
      return undefined;
    }
  }
}

/** What a diagram shows, whichever run it came from. */
function arrowsOf({ steps }: SequenceDiagram): string {
  return JSON.stringify(allMessages(steps).map(({ from, to, label }) => [from, to, label]));
}

/** Whether a picture starts with the first of these calls, and shows them all. */
function shows({ picture }: Walk, calls: readonly number[]): boolean {
  const shown = allMessages(picture.diagram.steps).map(({ call }) => call);
  return shown[0] === calls[0] && calls.every((call) => shown.includes(call));
}
