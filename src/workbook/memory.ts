// Results that are slow to work out, kept for as long as nothing that they depend on has changed.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../files/digest.js';
import { builtFile, PACKAGE } from '../files/package.js';
import { isInside } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { type Finding, UNREADABLE } from '../model/finding.js';
import type { Answer } from './answer.js';
import { type Course, scratchOf } from './chapter/course.js';
import { readScratch, writeScratch } from './scratch.js';

interface Entry<T> {
  /** A fingerprint of the tool, the chapter and the answer's folder. */
  readonly key: string;
  /** Fingerprints of other files: includes, imports, and what was written. */
  readonly files: Readonly<Record<string, string>>;
  readonly value: T;
}

/** What went into a result, and what came of it. */
interface Working {
  readonly read: readonly string[];
  readonly written?: readonly string[];
  readonly findings: readonly Finding[];
}

/** What may come right with no change to the files that were read: a missing file turns up, or the machine is idle. */
const UNSETTLED = [
  UNREADABLE,
  'not-drawn',
  'edited-picture',
  'does-not-compile',
  'does-not-load',
  'timed-out',
  'out-of-memory',
  'exited',
];

/** Unsettled results last as long as the command, so that it does not wait out one endless loop twice. */
const forNow = new Map<string, Entry<unknown>>();

/** One result about one answer. Make it before the work starts, so that a save during the work outdates the result. */
export class Memory<T> {
  readonly #file: string;
  readonly #key: string;
  readonly #started = Date.now();

  constructor(course: Course, answer: Answer, topic: 'verdicts' | 'drawings') {
    const { chapter, folder, before, pictures } = answer;
    const folders = [folder, chapter.folder, chapter.follows?.folder, before?.design, before?.code];
    const inputs = folders
      .flatMap((each) => (each ? filesUnder(each) : []))
      .filter((file) => !isInside(pictures, file));
    const files = [...new Set(inputs), join(course.root, 'package-lock.json')];
    this.#key = digest(toolFingerprint(), ...files.flatMap((file) => [file, fingerprint(file)]));
    this.#file = scratchOf(course, topic, `${chapter.name}-${answer.side}.json`);
  }

  recall(): T | undefined {
    const entry = (forNow.get(this.#file) as Entry<T> | undefined) ?? readScratch<Entry<T>>(this.#file);
    const holds =
      entry?.key === this.#key && Object.entries(entry.files).every(([file, was]) => fingerprint(file) === was);
    return holds ? entry.value : undefined;
  }

  keep(value: T, { read, written = [], findings }: Working): void {
    const files = Object.fromEntries([...read, ...written].map((file) => [file, fingerprint(file)]));
    const entry = { key: this.#key, files, value };
    const isUnsettled =
      findings.some(({ rule }) => UNSETTLED.includes(rule)) ||
      read.some((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > this.#started);
    forNow.set(this.#file, entry);
    writeScratch(this.#file, isUnsettled ? {} : entry);
  }
}

function fingerprint(file: string): string {
  return existsSync(file) && statSync(file).isFile() ? digest(readFileSync(file)) : 'none';
}

let tool: string | undefined;

/** The version alone would miss a `git pull` between releases. */
function toolFingerprint(): string {
  tool ??= digest(PACKAGE.version, process.version, ...filesUnder(builtFile('')).map((file) => readFileSync(file)));
  return tool;
}
