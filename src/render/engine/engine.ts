// PlantUML's own engine, compiled to JavaScript. This leans on what it logs and on which parts of a browser it
// touches, so package.json pins its exact version. It sets globals: import it in a worker thread only.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CachedScript } from '../../files/cached-script.js';
import { imitateBrowser } from './browser.js';
import type { SvgElement } from './svg-element.js';

/** The points at which the engine can be stopped and left fit for the next diagram. */
export type Stage = 'parsing' | 'parsed';

/** How far the engine got with a diagram. */
export interface Attempt {
  /** If not, the picture is one of an error message. */
  readonly isParsed: boolean;
  readonly picture?: SvgElement;
  /** Why there is no picture, unless the engine was told to stop. */
  readonly failure?: string;
}

type RenderToString = (
  lines: readonly string[],
  onSuccess: () => void,
  onError: (message: string) => void,
  options: { maxSvgSize: number },
) => void;

const STAGE_LOGS: Readonly<Record<Stage, string>> = {
  parsing: '[PSystemBuilder2] trying',
  parsed: '[PSystemBuilder2] ok!',
};
const NO_SIZE_LIMIT = { maxSvgSize: 0 };
const SHORT_DIAGRAM = ['@startuml', 'a -> b', '@enduml'];

const SEED = 1;
// Park and Miller's "minimal standard" generator.
const MULTIPLIER = 48_271;
const MODULUS = 2 ** 31 - 1;

export class Engine {
  private readonly script = engineScript();
  private readonly renderToString = this.script.run() as RenderToString;
  private remembersKind = false;

  /** Takes one diagram at a time: the engine forgets a request when it is given another. */
  async attempt(lines: readonly string[], stopsAt: (stage: Stage) => boolean): Promise<Attempt> {
    // The engine tries the kind of the last diagram first, so a sequence could come out as a class diagram.
    // It forgets that kind as soon as it sees a diagram of under ten lines.
    if (this.remembersKind) await this.run(SHORT_DIAGRAM, () => true);
    const attempt = await this.run(lines, stopsAt);
    this.remembersKind = attempt.picture !== undefined || attempt.failure !== undefined;
    if (attempt.isParsed && attempt.picture) this.script.save();
    return attempt;
  }

  private run(lines: readonly string[], stopsAt: (stage: Stage) => boolean): Promise<Attempt> {
    let isParsed = false;
    let isStopped = false;
    let picture: SvgElement | undefined;
    const reach = (stage: Stage): void => {
      isParsed = stage === 'parsed';
      isStopped = stopsAt(stage);
      if (isStopped) throw new Error(`Stopped when ${stage}.`);
    };
    makeRepeatable();
    imitateBrowser({
      onLog: (message) => stagesIn(message).forEach(reach),
      onPicture: (drawn) => (picture = drawn),
    });
    return new Promise((resolve) => {
      const onSuccess = (): void => resolve({ isParsed, picture });
      const onError = (failure: string): void => resolve(isStopped ? { isParsed } : { isParsed, failure });
      this.renderToString(lines, onSuccess, onError, NO_SIZE_LIMIT);
    });
  }
}

function stagesIn(message: string): Stage[] {
  return (['parsing', 'parsed'] as const).filter((stage) => message.includes(STAGE_LOGS[stage]));
}

/** The engine's module as a script, since only a script can be cached. Its value is `renderToString`. */
function engineScript(): CachedScript {
  const file = createRequire(import.meta.url).resolve('@plantuml/core');
  const code = readFileSync(file, 'utf8');
  const exportsAt = code.lastIndexOf('export{');
  const [, entryPoint] = /(\w+) as renderToString/.exec(code.slice(exportsAt)) ?? [];
  return new CachedScript(file, `(function () { 'use strict'; ${code.slice(0, exportsAt)} return ${entryPoint}; })()`);
}

/** A clock that stands at the start of 1970, in a place where time is UTC. */
class StoppedDate extends Date {
  constructor(time: number = 0) {
    super(time);
  }

  override toString(): string {
    return this.toUTCString();
  }

  override getTimezoneOffset(): number {
    return 0;
  }
}

/** Stops this thread's clock and starts its random numbers afresh, so that a picture depends on its source alone. */
function makeRepeatable(): void {
  let state = SEED;
  Math.random = (): number => {
    state = (state * MULTIPLIER) % MODULUS;
    return state / MODULUS;
  };
  Object.assign(globalThis, { Date: StoppedDate });
}
