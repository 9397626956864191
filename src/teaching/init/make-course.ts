import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, type FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { courseFiles } from './course-files.js';

/** Makes a course in a new or empty folder, whole or not at all. */
export async function makeCourse(folder: string): Promise<void> {
  demandEmpty(folder);
  fillEmpty(folder, await courseFiles());
}

export function fillEmpty(folder: string, files: FileSet): void {
  // Packing takes a moment, in which something may have been put there.
  demandEmpty(folder);
  if (existsSync(folder)) fillInPlace(folder, files);
  else createFolder(folder, files);
}

export function demandEmpty(folder: string): void {
  const [first] = existsSync(folder) ? readdirSync(folder).sort() : [];
  if (first === undefined) return;
  throw new InputError(`This folder is not empty: it has ${first} in it.`, 'Name a new or empty folder.', {
    file: folder,
  });
}

/** The folder itself must stay, as a terminal may be open in it. */
function fillInPlace(folder: string, files: FileSet): void {
  const draft = join(folder, '.course');
  createFolder(draft, files);
  const moved: string[] = [];
  try {
    for (const name of readdirSync(draft)) {
      renameSync(join(draft, name), join(folder, name));
      moved.push(name);
    }
  } catch (error) {
    for (const name of moved) rmSync(join(folder, name), { recursive: true });
    throw error;
  } finally {
    rmSync(draft, { recursive: true });
  }
}
