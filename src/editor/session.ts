// One workspace while an editor has it open: judged on paper at each keystroke, and run at each save.
import { setImmediate } from 'node:timers/promises';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { isComparable } from '../model/design.js';
import type { Diagram } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import type { Place } from '../model/place.js';
import { endIdleHosts } from '../run/host.js';
import { CodeNames } from './code-names.js';
import { type Opinion, opinionAfterRuns, opinionOnPaper } from './opinion.js';
import { type QuickFix, quickFixesFor } from './quick-fixes.js';
import { type Sides, sidesOf, type Workspace } from './workspace.js';

export interface Listener {
  readonly onOpinion: (session: Session, opinion: Opinion) => void;
  readonly onError: (error: unknown) => void;
}

export class Session {
  readonly names: CodeNames;
  opinion?: Opinion;
  /** The file whose change was last judged. */
  lastEdited: readonly string[] = [];
  private afterRuns?: Opinion;
  /** The files that have changed since the last run, whose findings may now be on other lines. */
  private readonly edited = new Set<string>();
  private readonly lastRead = new Map<string, Diagram>();
  private running = new AbortController();
  private reading: Promise<void> = Promise.resolve();
  private version = 0;

  constructor(
    readonly workspace: Workspace,
    private readonly pipeline: Pipeline,
    private readonly listener: Listener,
  ) {
    this.names = new CodeNames(workspace);
  }

  get hasBegun(): boolean {
    return this.version > 0;
  }

  /** Of keystrokes that come faster than they can be judged, only the last is. */
  changed(file: string): void {
    const version = ++this.version;
    this.edited.add(file);
    this.lastEdited = [file];
    this.reading = this.reading
      .then(async () => {
        await setImmediate();
        if (version !== this.version) return;
        const opinion = await opinionOnPaper(this.pipeline, this.workspace);
        if (version === this.version) this.tell(this.withLastRuns(opinion));
      })
      .catch(this.listener.onError);
  }

  /** A save cuts short the runs of the save before it. */
  async saved(file: string): Promise<void> {
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    this.changed(file);
    await this.reading;
    const { version } = this;
    try {
      signal.throwIfAborted();
      const opinion = await opinionAfterRuns(this.pipeline.with({ signal }), this.workspace);
      if (signal.aborted) return;
      this.afterRuns = opinion;
      if (version !== this.version) return this.changed(file);
      this.edited.clear();
      this.tell(opinion);
    } catch (error) {
      if (!signal.aborted) this.listener.onError(error);
    } finally {
      // An editor stays open all day, and mostly waits.
      await endIdleHosts();
    }
  }

  /** Both sides, once what has been typed is judged. */
  async sides(): Promise<Sides> {
    await this.reading;
    return sidesOf(this.pipeline, this.workspace);
  }

  /** VS Code asks at each move of the cursor, and says that there is no fix if the answer is slow. So they are cached. */
  fixesFor(finding: Finding): Promise<QuickFix[]> {
    const { pipeline, workspace, names } = this;
    return pipeline.cache.get(['quick fixes', workspace.design, finding], async () =>
      quickFixesFor(finding, await sidesOf(pipeline, workspace), names),
    );
  }

  /** While a file cannot be read, it is the diagram as it last was. */
  diagramAt({ file, line }: Place, { design }: Sides): Diagram | undefined {
    const found = design.diagrams
      .filter(isComparable)
      .findLast(({ source }) => source.file === file && source.line <= line);
    if (found && !(found.hasSlip && this.lastRead.has(file))) this.lastRead.set(file, found.diagram);
    return this.lastRead.get(file);
  }

  private withLastRuns(opinion: Opinion): Opinion {
    const isStill = (finding: Finding): boolean =>
      [finding, ...(finding.evidence ?? [])].every(({ file }) => !this.edited.has(file));
    return { ...opinion, ofRuns: this.afterRuns?.ofRuns.filter(isStill) ?? [] };
  }

  private tell(opinion: Opinion): void {
    this.opinion = opinion;
    this.listener.onOpinion(this, opinion);
  }
}
