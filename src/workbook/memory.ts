// Results that are slow to work out, kept for as long as nothing that they depend on has changed.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../files/digest.js';
import { builtFile, PACKAGE } from '../files/package.js';
import { isInside } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { writeWhole } from '../files/write.js';
import { UNREADABLE } from '../model/finding.js';
import type { Answer } from './answer.js';
import { type Course, scratchOf } from './chapter/course.js';
import type { Examination } from './examine.js';

interface Entry<T> {
  /** A fingerprint of the tool, the chapter and the answer's folder. */
  readonly key: string;
  /** Fingerprints of other files: includes, imports, and what was written. */
  readonly files: Readonly<Record<string, string>>;
  readonly value: T;
}

/** One result about one answer. Make it before the work starts, so that a save during the work outdates the result. */
export class Memory<T> {
  readonly #file: string;
  readonly #key: string;
  readonly #started = Date.now();

  constructor(course: Course, answer: Answer, topic: string) {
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
    const entry = readScratch<Entry<T>>(this.#file);
    const holds =
      entry?.key === this.#key && Object.entries(entry.files).every(([file, was]) => fingerprint(file) === was);
    return holds ? entry.value : undefined;
  }

  /** Keeps a result, unless something went wrong that might come right with no change to these files. */
  keep(value: T, { design, code, runs }: Examination, written: readonly string[] = []): void {
    const read = [...design.files, ...code.files];
    const isUnsettled =
      design.findings.some(({ rule }) => rule === UNREADABLE) ||
      code.problems.length > 0 ||
      runs.some((run) => run.fault) ||
      read.some((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > this.#started);
    const files = Object.fromEntries([...read, ...written].map((file) => [file, fingerprint(file)]));
    writeScratch(this.#file, isUnsettled ? {} : { key: this.#key, files, value });
  }
}

/** A scratch file that is missing or damaged is as good as none. */
export function readScratch<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A scratch file that cannot be written costs only time, so the command goes on. */
export function writeScratch(file: string, value: unknown): void {
  try {
    writeWhole(file, JSON.stringify(value));
  } catch (error) {
    if (!asInputError(error)) throw error;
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
