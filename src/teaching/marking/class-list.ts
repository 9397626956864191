// Who handed in what. Each system's own way of saying so is in sources/.
import { existsSync, statSync } from 'node:fs';
import { type Entry, entryAt, type FolderEntry } from '../../files/entries.js';
import { realPath } from '../../files/paths.js';
import { unzipped } from '../../files/zip.js';
import { InputError } from '../../model/input-error.js';
import { groupsOf } from '../../model/lists.js';
import { isWork } from '../hand-in/find-work.js';
import { isLitter, isZip } from '../hand-in/work-files.js';
import { canvasReader, canvasUpload } from './sources/canvas.js';
import { classroomReader } from './sources/classroom.js';
import { gradescopeReader, METADATA } from './sources/gradescope-export.js';
import { moodleUpload } from './sources/moodle.js';
import { plainUpload } from './sources/plain.js';
import type { Sender, Upload } from './sources/source.js';

export interface HandIn extends Sender {
  /** The latest last. */
  readonly uploads: readonly Entry[];
}

interface Surroundings {
  /** What a folder of work is called, and so no student is. */
  readonly chapter?: string;
  /** The lecturer's own, which may lie among the hand-ins. */
  readonly out?: string;
  readonly grades?: string;
}

/** What a download of the whole class has beside the hand-ins. */
const LISTING = /^index\.html?$/i;
const SHEET = /\.csv$/i;
/** The folders of one piece of work, or of one student's whole course. */
const PARTS = new Set(['design', 'code', 'work', 'iterations']);

export async function handInsAt(path: string, { chapter, out, grades }: Surroundings = {}): Promise<HandIn[]> {
  const ignored = [out ?? [], grades ?? []].flat().map(realPath);
  const all = (await classIn(entryAt(path), chapter)).filter((entry) => !ignored.includes(realPath(entry.path)));
  const sheets = all.filter(isSheet);
  const entries = all.filter((each) => !isListing(each)).map(alone);
  if (entries.length === 0)
    throw new InputError('There is no hand-in in this.', 'Name the folder or the zip that holds them.', { file: path });

  const readers = [
    moodleUpload,
    await gradescopeReader(all),
    await classroomReader(entries, grades === undefined ? sheets : [...sheets, entryAt(grades)]),
    canvasReader(entries),
  ];
  const uploads = entries.map((entry) => readers.map((read) => read(entry)).find(Boolean) ?? plainUpload(entry));
  const senders = groupsOf(uploads, keyOf);
  return senders.map((group) => {
    const [{ entry: _entry, serial, ...sender }] = group;
    const isShared = senders.some((other) => other !== group && other[0].name === sender.name);
    const inOrder = group.toSorted((one, other) => (one.serial ?? 0) - (other.serial ?? 0));
    return {
      ...sender,
      student: isShared && sender.id !== undefined ? `${sender.name} (${sender.id})` : sender.name,
      isLate: group.some(({ isLate }) => isLate),
      // Without numbers there is no order among them, so the files' own times decide.
      uploads: serial === undefined ? [together(group)] : inOrder.map(({ entry }) => entry),
    };
  });
}

/** The same for one student or group, in every download. */
export function keyOf({ name, id }: Pick<Sender, 'name' | 'id'>): string {
  return `${name}\n${id}`;
}

/** A hand-in whose links lead nowhere else in the class. */
function alone(entry: Entry): Entry {
  const isOnDisk = entry.kind === 'folder' && existsSync(entry.path) && statSync(entry.path).isDirectory();
  return isOnDisk ? entryAt(entry.path) : entry;
}

function together(group: readonly [Upload, ...Upload[]]): Entry {
  const [{ entry }] = group;
  return group.length === 1
    ? entry
    : { kind: 'folder', name: '', path: entry.path, list: () => group.map((each) => each.entry) };
}

async function opened(entry: Entry): Promise<FolderEntry> {
  return entry.kind === 'folder' ? entry : unzipped(entry);
}

/** The class may lie inside one more folder or zip, or be a single hand-in. */
async function classIn(top: Entry, chapter?: string): Promise<Entry[]> {
  if (moodleUpload(top) ?? (top.kind === 'file' && canvasUpload(top))) return [top];
  const entries = entriesOf(await opened(top));
  const [only, ...others] = entries.filter((each) => !isListing(each));
  if (isOneHandIn(entries) || (only?.kind === 'folder' && only.name === chapter && isWork(only.list()) && !others[0]))
    return [top];
  if (!only || others.length > 0 || isNamedBySystem(only) || (only.kind === 'file' && !isZip(only))) return entries;
  // A zip that cannot be opened is one hand-in, whose row will say so.
  const inner = await opened(only).then(entriesOf, (): Entry[] => []);
  const isClass =
    inner.some(isNamedBySystem) || inner.filter((each) => each.kind === 'folder' || isZip(each)).length > 1;
  return isClass && !isOneHandIn(inner) ? [...entries.filter(isListing), ...inner] : entries;
}

function entriesOf({ list }: FolderEntry): Entry[] {
  return list().filter(({ name }) => !isLitter(name));
}

/** A folder of such a name that holds work itself is a student's, who has called it that. */
function isOneHandIn(entries: readonly Entry[]): boolean {
  return entries.some((each) => each.kind === 'folder' && PARTS.has(each.name) && !isWork(each.list()));
}

function isListing(entry: Entry): boolean {
  return LISTING.test(entry.name) || METADATA.test(entry.name) || isSheet(entry);
}

function isSheet(entry: Entry): boolean {
  return entry.kind === 'file' && SHEET.test(entry.name) && !isNamedBySystem(entry);
}

function isNamedBySystem(entry: Entry): boolean {
  return METADATA.test(entry.name) || (moodleUpload(entry) ?? canvasUpload(entry)) !== undefined;
}
