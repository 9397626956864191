// Files and folders that someone else sent, whether on the disk or inside a zip. Nothing is read until it is asked for.
import { lstatSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../model/input-error.js';
import { isInside, realPath } from './paths.js';

export interface FileEntry {
  readonly kind: 'file';
  readonly name: string;
  /** Where it lies. A path goes on into a zip as into a folder. */
  readonly path: string;
  readonly bytes: number;
  /** When it was last changed, in milliseconds. */
  readonly time: number;
  readonly read: () => Promise<Blob>;
}

export interface FolderEntry {
  readonly kind: 'folder';
  readonly name: string;
  readonly path: string;
  readonly list: () => Entry[];
}

export type Entry = FileEntry | FolderEntry;

/** @param root A link is followed only to a file in this folder. Any other could lead to someone else's work. */
export function entryAt(path: string, root: string = realPath(path)): Entry {
  const stats = statSync(path);
  const name = basename(path);
  if (!stats.isDirectory())
    return { kind: 'file', name, path, bytes: stats.size, time: stats.mtimeMs, read: () => openAsBlob(path) };
  const list = (): Entry[] =>
    readdirSync(path)
      .sort()
      .map((each) => join(path, each))
      .map((each) => (mayFollow(each, root) ? entryAt(each, root) : linkAt(each)));
  return { kind: 'folder', name, path, list };
}

/** A link, a pipe or a device. It does no harm until it is read. */
export function linkAt(path: string): FileEntry {
  const fix = 'Put a copy of what it leads to in its place.';
  const read = (): Promise<Blob> =>
    Promise.reject(new InputError('This is a link, which is not followed in a hand-in.', fix, { file: path }));
  return { kind: 'file', name: basename(path), path, bytes: 0, time: 0, read };
}

function mayFollow(path: string, root: string): boolean {
  const stats = lstatSync(path);
  if (!stats.isSymbolicLink()) return stats.isFile() || stats.isDirectory();
  const target = realPath(path);
  return isInside(root, target) && lstatSync(target, { throwIfNoEntry: false })?.isFile() === true;
}
