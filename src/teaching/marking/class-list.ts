// Who handed in what, from the names that Moodle, Canvas or a lecturer gave the files.
import { existsSync, statSync } from 'node:fs';
import { type Entry, entryAt, type FolderEntry } from '../../files/entries.js';
import { realPath } from '../../files/paths.js';
import { unzipped } from '../../files/zip.js';
import { InputError } from '../../model/input-error.js';
import { groupsOf } from '../../model/lists.js';
import { isWork } from '../hand-in/find-work.js';
import { isLitter, isZip } from '../hand-in/work-files.js';

/** A student or a group. */
export interface Sender {
  /** No other sender in the class has the same. */
  readonly student: string;
  /** The name as it was given, which another may share. */
  readonly name: string;
  /** The number by which Moodle or Canvas knows them. */
  readonly id?: string;
  readonly isLate: boolean;
}

export interface HandIn extends Sender {
  /** The latest last. */
  readonly uploads: readonly Entry[];
}

interface Upload extends Omit<Sender, 'student'> {
  readonly entry: Entry;
  /** Canvas numbers files in the order of their arrival. */
  readonly serial?: number;
}

const MOODLE = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+/;
const CANVAS = /^(?<name>[^_]+)(?<late>_LATE|_late)?_(?<id>\d+|(?<=^anon(?:_LATE)?_)[A-Za-z\d]+)_(?<serial>\d+)_./;
/** What a download of the whole class has beside the hand-ins. */
const LISTING = /^(index\.html?|submission_metadata\.yml)$/i;
/** The folders of one piece of work, or of one student's whole course. */
const PARTS = new Set(['design', 'code', 'work', 'iterations']);

/** @param ignored Paths in the folder that are the lecturer's own. */
export async function handInsAt(path: string, ignored: readonly string[]): Promise<HandIn[]> {
  const top = await opened(entryAt(path));
  const entries = (await classIn(top))
    .filter((entry) => !ignored.map(realPath).includes(realPath(entry.path)))
    .map(alone);
  if (entries.length === 0)
    throw new InputError('There is no hand-in in this.', 'Name the folder or the zip that holds them.', { file: path });

  const ofCanvas = entries.map(canvasUpload);
  // Names such as bowling_2026_01_ada.zip look like Canvas's, but it never gives two files one number.
  const isCanvas = new Set(ofCanvas.map((each, index) => each?.serial ?? -index)).size === entries.length;
  const uploads = entries.map(
    (entry, index) => moodleUpload(entry) ?? (isCanvas ? ofCanvas[index] : undefined) ?? plainUpload(entry),
  );
  const senders = groupsOf(uploads, ({ name, id }) => `${name}\n${id}`);
  return senders.map((group) => {
    const [{ name, id }] = group;
    const isShared = senders.some((other) => other !== group && other[0].name === name);
    const inOrder = group.toSorted((one, other) => (one.serial ?? 0) - (other.serial ?? 0));
    return {
      student: isShared && id !== undefined ? `${name} (${id})` : name,
      name,
      id,
      isLate: group.some(({ isLate }) => isLate),
      // Without numbers there is no order among them, so the files' own times decide.
      uploads: group[0].serial === undefined ? [together(group)] : inOrder.map(({ entry }) => entry),
    };
  });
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

/** The entries that are hand-ins. The class may lie inside one more folder or zip, or be a single piece of work. */
async function classIn(folder: FolderEntry): Promise<Entry[]> {
  const entries = entriesOf(folder);
  if (isOneHandIn(entries)) return [folder];
  const [only, ...others] = entries;
  if (!only || others.length > 0 || isNamedBySystem(only) || (only.kind === 'file' && !isZip(only))) return entries;
  // A zip that cannot be opened is one hand-in, whose row will say so.
  const inner = await opened(only).then(entriesOf, (): Entry[] => []);
  const isClass =
    inner.some(isNamedBySystem) || inner.filter((each) => each.kind === 'folder' || isZip(each)).length > 1;
  return isClass && !isOneHandIn(inner) ? inner : entries;
}

function entriesOf({ list }: FolderEntry): Entry[] {
  return list().filter(({ name }) => !isLitter(name) && !LISTING.test(name));
}

/** A folder of such a name that holds work itself is a student's, who has called it that. */
function isOneHandIn(entries: readonly Entry[]): boolean {
  return entries.some((each) => each.kind === 'folder' && PARTS.has(each.name) && !isWork(each.list()));
}

function isNamedBySystem({ name }: Entry): boolean {
  return MOODLE.test(name) || CANVAS.test(name);
}

function moodleUpload(entry: Entry): Upload | undefined {
  const { name, id } = MOODLE.exec(entry.name)?.groups ?? {};
  return name === undefined ? undefined : { entry, name: name.normalize(), id, isLate: false };
}

function canvasUpload(entry: Entry): Upload | undefined {
  const { name, late, id, serial } = CANVAS.exec(entry.name)?.groups ?? {};
  return name === undefined ? undefined : { entry, name, id, isLate: late !== undefined, serial: Number(serial) };
}

function plainUpload(entry: Entry): Upload {
  const name =
    entry.kind === 'file' || /\.zip$/i.test(entry.name) ? entry.name.replace(/\.[a-z\d]{1,4}$/i, '') : entry.name;
  return { entry, name: name.normalize(), isLate: false };
}
