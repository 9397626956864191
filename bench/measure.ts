import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';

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

const SAMPLE_MILLISECONDS = 25;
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

/** What a command and all that it starts use between them. It is read from Linux's /proc. */
export interface Usage {
  readonly seconds: number;
  /** The peak of their resident memory, added up. Memory that they share is counted for each. */
  readonly megabytes: number;
  /** The machine's mean load meanwhile, with their own. */
  readonly load: number;
}

export async function usageOf([program = '', ...args]: readonly string[], cwd: string, exitCode = 0): Promise<Usage> {
  const start = performance.now();
  const child = spawn(program, args, { cwd, stdio: 'ignore' });
  const loads: number[] = [];
  let kilobytes = 0;
  const timer = setInterval(() => {
    kilobytes = Math.max(kilobytes, kilobytesUnder(child.pid ?? 0));
    loads.push(loadavg()[0] ?? 0);
  }, SAMPLE_MILLISECONDS);
  const [status] = await once(child, 'exit');
  clearInterval(timer);
  if (status !== exitCode) throw new Error(`${args.join(' ')} exited with ${status}.`);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: kilobytes / 1024,
    load: loads.reduce((sum, load) => sum + load, 0) / loads.length,
  };
}

export function kilobytesUnder(pid: number): number {
  const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, 'utf8');
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(read('status'))?.[1] ?? 0);
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => read(`task/${task}/children`).match(/\d+/g) ?? [])
      .reduce((sum, child) => sum + kilobytesUnder(Number(child)), own);
  } catch {
    // The process has just ended.
    return 0;
  }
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
