// Students send their work inside extra folders, inside zips, with the whole course around it, or twice.
import type { Chapter } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import type { Entry, FileEntry, FolderEntry } from '../../files/entries.js';
import { asInputError } from '../../files/system-error.js';
import { unzipped } from '../../files/zip.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { listed } from '../../model/words.js';
import { namedAsWritten } from './file-names.js';
import { isLitter, isZip, workFilesIn } from './work-files.js';

/** One folder of work, read. */
export interface FoundWork {
  /** Where it lay. */
  readonly path: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Where other copies lay, which were not taken. */
  readonly otherCopies: readonly string[];
  /** The zips beside it that could not be opened, and may hold a later copy. */
  readonly unopened: readonly InputError[];
}

interface Copy {
  readonly folder: FolderEntry;
  /** Which of the uploads it was in. */
  readonly upload: number;
}

/** Folders of a course that hold a design or code, but never the work that is meant. */
const NOT_WORK = new Set(['iterations', 'backups', 'vendor']);
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;

/** @param uploads What one student sent, the latest last. */
export async function findWork(uploads: readonly Entry[], course: Course, chapter: Chapter): Promise<FoundWork> {
  const search = new Search();
  for (const [index, upload] of uploads.entries()) await search.visit(upload, index, 0);

  const isOfAnother = ({ folder }: Copy): boolean =>
    !uploads.includes(folder) && course.chapters.some(({ name }) => name === folder.name && name !== chapter.name);
  const copies = search.copies
    .filter((copy) => !isOfAnother(copy))
    .map((copy) => ({ ...copy, files: workFilesIn(copy.folder) }))
    .map((copy) => ({ ...copy, time: Math.max(0, ...[...copy.files.values()].map(({ time }) => time)) }))
    .sort((one, other) => one.upload - other.upload || one.time - other.time);
  const latest = copies.pop();
  if (!latest) throw search.unopened[0] ?? nothingIn(uploads, search, chapter);
  return {
    path: latest.folder.path,
    files: namedAsWritten(await contentsOf(latest.files, latest.folder)),
    otherCopies: copies.map(({ folder }) => folder.path),
    unopened: search.unopened,
  };
}

export function isWork(entries: readonly Entry[]): boolean {
  return entries.some(({ kind, name }) => kind === 'folder' && (name === 'design' || name === 'code'));
}

class Search {
  readonly copies: Copy[] = [];
  readonly unopened: InputError[] = [];
  readonly otherArchives: string[] = [];
  private zipBytes = 0;

  async visit(entry: Entry, upload: number, zipDepth: number): Promise<void> {
    if (entry.kind === 'folder') {
      const entries = entry.list().filter(({ name }) => !isLitter(name) && !NOT_WORK.has(name));
      if (isWork(entries)) this.copies.push({ folder: entry, upload });
      else for (const each of entries) await this.visit(each, upload, zipDepth);
    } else if (isZip(entry)) {
      const folder = await this.open(entry, zipDepth + 1);
      if (folder) await this.visit(folder, upload, zipDepth + 1);
    } else if (OTHER_ARCHIVE.test(entry.name)) this.otherArchives.push(entry.name);
  }

  private async open(zip: FileEntry, depth: number): Promise<FolderEntry | undefined> {
    try {
      const refuse = (limit: string): InputError =>
        new InputError(`This is past the limit of ${limit}.`, 'Make one zip of the work alone.', { file: zip.path });
      if (depth > LIMITS.zipDepth) throw refuse(`${LIMITS.zipDepth} zips inside one another`);
      if (this.zipBytes + zip.bytes > LIMITS.zipBytes) throw refuse(`${LIMITS.zipBytes} bytes of zips in one hand-in`);
      this.zipBytes += zip.bytes;
      return await unzipped(zip);
    } catch (error) {
      const known = asInputError(error);
      if (!known) throw error;
      this.unopened.push(known);
      return undefined;
    }
  }
}

async function contentsOf(files: ReadonlyMap<string, FileEntry>, { path }: Entry): Promise<Map<string, Uint8Array>> {
  const bytes = [...files.values()].reduce((sum, file) => sum + file.bytes, 0);
  if (files.size > LIMITS.workFiles || bytes > LIMITS.workBytes) {
    const message = `This work has ${files.size} files and ${bytes} bytes. The limits are ${LIMITS.workFiles} and ${LIMITS.workBytes}.`;
    throw new InputError(message, 'Take out what the design, the code and the tests do not need.', { file: path });
  }
  const contents = new Map<string, Uint8Array>();
  for (const [name, file] of files) contents.set(name, new Uint8Array(await (await file.read()).arrayBuffer()));
  return contents;
}

function nothingIn(uploads: readonly Entry[], { copies, otherArchives }: Search, { name }: Chapter): InputError {
  const at = { file: uploads.at(-1)?.path ?? '' };
  const fix = `It needs a copy of work/${name}, as a folder or a zip.`;
  const others = listed(copies.map(({ folder }) => folder.name));
  if (others) return new InputError(`This has work on ${others}, but none on ${name}.`, fix, at);
  if (otherArchives[0]) return new InputError(`${otherArchives[0]} is not a zip, and only zips are opened.`, fix, at);
  return new InputError('This has neither design/ nor code/ in it.', fix, at);
}
