// The folder that `mark` writes. It is the lecturer's too, who may well edit the sheets in it.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { digest } from '../../files/digest.js';
import { decode } from '../../files/encoding.js';
import { readScratch } from '../../files/scratch.js';
import { type FileSet, rename, writeWhole } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { STAGES } from '../../model/stage.js';
import { FORMULA } from './grade-sheet.js';
import type { Result } from './result.js';

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const LONGEST_NAME = 60;

export class MarksFolder {
  /** What lets a second run go on from the first. */
  readonly progress: string;
  /** The lecturer's own versions of files, under the names that they were moved to. */
  readonly setAside: string[] = [];
  private readonly names = new Set<string>();

  constructor(readonly path: string) {
    this.progress = join(path, '.marking');
    if (existsSync(path) && !existsSync(this.progress) && readdirSync(path).some((name) => !name.startsWith('.'))) {
      const fix = 'Name a new or empty folder, or one that mark has written before.';
      throw new InputError('This folder has other files in it.', fix, { file: path });
    }
  }

  /** Claims the folder, and clears what an earlier run laid out for other tools. */
  open(): void {
    writeWhole(join(this.progress, 'README.txt'), 'Lets `workbook mark` go on where it stopped.\n');
    for (const part of ['folders', 'files'])
      rmSync(join(this.path, 'similarity', part), { recursive: true, force: true });
  }

  /** A name for a student's files that any system takes, and that no other student has. */
  fileNameFor(student: string): string {
    const plain = [...student.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(0, LONGEST_NAME).join('');
    const wanted = plain === '' || RESERVED_ON_WINDOWS.test(plain) ? `student-${plain}` : plain;
    let name = wanted;
    for (let count = 2; this.names.has(name.toLowerCase()); count++) name = `${wanted}-${count}`;
    this.names.add(name.toLowerCase());
    return name;
  }

  /** JPlag takes a folder for each student, and Dolos a file. Neither is shown the files that everyone was given. */
  layOutCode(fileName: string, files: FileSet, given: readonly string[]): void {
    const code = [...files]
      .flatMap(([name, content]) =>
        /^code\/.*\.[cm]?ts$/.test(name) ? { name: name.slice('code/'.length), content } : [],
      )
      .filter(({ name }) => !given.includes(name))
      .map(({ name, content }) => ({ name, text: decode(Buffer.from(content)) }));
    for (const { name, text } of code) writeWhole(join(this.path, 'similarity', 'folders', fileName, name), text);
    const joined = code.map(({ name, text }) => `// ${name}\n${text}`).join('\n');
    if (joined) writeWhole(join(this.path, 'similarity', 'files', `${fileName}.ts`), joined);
  }

  /** Writes a sheet. One that has been edited since it was last written is kept under another name. */
  writeSheet(name: string, content: string | Uint8Array): void {
    const [file, record] = [join(this.path, name), join(this.progress, `${name}.json`)];
    if (existsSync(file) && digest(readFileSync(file)) !== readScratch<string>(record)) {
      let kept = join(this.path, `yours-${name}`);
      for (let count = 2; existsSync(kept); count++) kept = join(this.path, `yours-${count}-${name}`);
      rename(file, kept);
      this.setAside.push(kept);
    }
    writeWhole(record, JSON.stringify(digest(Buffer.from(content))));
    writeWhole(file, content);
  }
}

export function marksCsv(results: readonly Result[]): string {
  const data = results.map(({ student, marks, flags, problem = '', names, id = '' }) => [
    student,
    marks.mark,
    marks.outOf,
    ...STAGES.map((stage) => marks.stages.find(({ name }) => name === stage)?.mark ?? ''),
    flags.map(({ flag, detail }) => `${flag}: ${detail}`).join('; '),
    problem,
    id,
    names.join('; '),
  ]);
  const fields = ['student', 'mark', 'out_of', ...STAGES, 'flags', 'problem', 'id', 'names'];
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

export function marksJson(chapter: string, results: readonly Result[]): string {
  const handIns = results.map(({ student, id, names, source, marks, stages, flags, problem, feedback }) => ({
    student,
    id,
    names,
    source,
    mark: marks.mark,
    outOf: marks.outOf,
    stages: marks.stages.map((each) => ({ ...each, ...stages.find(({ name }) => name === each.name) })),
    flags,
    problem,
    feedback,
  }));
  return `${JSON.stringify({ chapter, handIns }, undefined, 2)}\n`;
}
