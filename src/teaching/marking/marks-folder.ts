// The folder that `mark` writes. It holds one class, and is the lecturer's too, who may edit anything in it.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../files/digest.js';
import { decode } from '../../files/encoding.js';
import { writeGenerated } from '../../files/generated.js';
import { whileLocked } from '../../files/lock.js';
import { readScratch } from '../../files/scratch.js';
import { type FileSet, writeWhole } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { type ClassRecord, readClassRecord, recordIn } from './class-record.js';

export class MarksFolder {
  /** What lets a later run go on from this one. */
  readonly progress: string;
  /** The lecturer's own versions of files, under the names that they were moved to. */
  readonly setAside: string[] = [];

  constructor(readonly path: string) {
    this.progress = join(path, '.marking');
    if (existsSync(path) && !existsSync(this.progress) && readdirSync(path).some((name) => !name.startsWith('.'))) {
      const fix = 'Name a new or empty folder, or one that mark has written before.';
      throw new InputError('This folder has other files in it.', fix, { file: path });
    }
  }

  /** Claims the folder for some work, which is given the class so far. */
  open<Result>(work: (earlier?: ClassRecord) => Promise<Result>): Promise<Result> {
    writeWhole(
      join(this.progress, 'README.txt'),
      'What `workbook mark` knows of this class. Keep it with the marks.\n',
    );
    return whileLocked(join(this.progress, 'lock'), () => work(readClassRecord(this)));
  }

  has(name: string): boolean {
    return existsSync(join(this.path, name));
  }

  keep(record: ClassRecord): void {
    writeWhole(recordIn(this), JSON.stringify(record));
  }

  /** Where a page's findings and pictures are kept, so that it can be made again with a later comment. */
  detailsFileOf(feedback: string): string {
    return join(this.progress, feedback);
  }

  detailsOf(feedback: string): string {
    const file = this.detailsFileOf(feedback);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  /** JPlag takes a folder for each student, and Dolos a file. Neither is shown the files that everyone was given. */
  layOutCode(fileName: string, files: FileSet, given: readonly string[]): void {
    const [folder, file] = [
      join(this.path, 'similarity', 'folders', fileName),
      join(this.path, 'similarity', 'files', `${fileName}.ts`),
    ];
    for (const earlier of [folder, file]) rmSync(earlier, { recursive: true, force: true });
    const code = [...files]
      .flatMap(([name, content]) =>
        /^code\/.*\.[cm]?ts$/.test(name) ? { name: name.slice('code/'.length), content } : [],
      )
      .filter(({ name }) => !given.includes(name))
      .map(({ name, content }) => ({ name, text: decode(Buffer.from(content)) }));
    for (const { name, text } of code) writeWhole(join(folder, name), text);
    if (code[0]) writeWhole(file, code.map(({ name, text }) => `// ${name}\n${text}`).join('\n'));
  }

  /** A file that has been edited since it was last written is kept under another name. */
  write(name: string, content: string | Uint8Array): void {
    const last = readScratch<string>(this.checksumFileOf(name));
    const kept = writeGenerated(join(this.path, name), content, (bytes) => digest(bytes) === last);
    if (kept) this.setAside.push(kept);
    this.noteChecksum(name, digest(Buffer.from(content)));
  }

  noteChecksum(name: string, checksum: string): void {
    writeWhole(this.checksumFileOf(name), JSON.stringify(checksum));
  }

  private checksumFileOf(name: string): string {
    return join(this.progress, `${name}.json`);
  }
}
