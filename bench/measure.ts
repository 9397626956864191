import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export interface Sample {
  readonly seconds: number;
  /** The peak resident memory of the largest process, where the system can tell. */
  readonly megabytes?: number;
}

export type Work = () => Sample | Promise<Sample>;

export interface Result {
  readonly ours: Sample;
  readonly theirs: Sample;
  readonly ratio: number;
  readonly spread: readonly [least: number, most: number];
}

const GNU_TIME = '/usr/bin/time';
const MEMORY = /peak (\d+) kB\s*$/;

/** Runs a command to its end. One that fails stops the benchmark, since a failure is quick and would flatter it. */
export function timed(command: readonly string[], cwd: string): Sample {
  const canWeigh = process.platform === 'linux' && existsSync(GNU_TIME);
  const [program = '', ...args] = canWeigh ? [GNU_TIME, '-f', 'peak %M kB', ...command] : command;
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error?.message ?? stderr}`);
  const kilobytes = MEMORY.exec(stderr)?.[1];
  return { seconds, megabytes: kilobytes ? Number(kilobytes) / 1024 : undefined };
}

/** Times two pieces of work in pairs, taking turns to go first, after one pair that is not counted. */
export async function paired(ours: Work, theirs: Work, pairs: number): Promise<Result> {
  const samples: { ours: Sample; theirs: Sample }[] = [];
  for (let pair = 0; pair <= pairs; pair++) {
    const sample =
      pair % 2 ? { ours: await ours(), theirs: await theirs() } : { theirs: await theirs(), ours: await ours() };
    if (pair > 0) samples.push(sample);
  }
  const ratios = samples.map((pair) => pair.ours.seconds / pair.theirs.seconds);
  return {
    ours: typical(samples.map((pair) => pair.ours)),
    theirs: typical(samples.map((pair) => pair.theirs)),
    ratio: median(ratios),
    spread: [Math.min(...ratios), Math.max(...ratios)],
  };
}

/** The median time, and the highest memory. */
function typical(samples: readonly Sample[]): Sample {
  const megabytes = Math.max(...samples.map((sample) => sample.megabytes ?? 0));
  return { seconds: median(samples.map((sample) => sample.seconds)), megabytes: megabytes || undefined };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
