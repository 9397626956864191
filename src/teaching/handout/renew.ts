// A corrected handout, written over an earlier one that may be a repository with work in it.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { portablePath } from '../../files/paths.js';
import { readScratch } from '../../files/scratch.js';
import { type FileSet, hasContent, rename, writeWhole } from '../../files/write.js';

/** The folders that hold nothing but what a handout puts there. Whatever else lies in them may be an answer. */
const WHOLLY_OURS = ['iterations', 'diagrams', 'docs', 'vendor'];
const LOCKFILE = 'package-lock.json';

export interface Renewal {
  /** Where the files that were replaced or removed now lie, if there were any. */
  readonly backup?: string;
  readonly hasNewTool: boolean;
}

/** A lecturer's own course has no chapter that is withheld, so it is never taken for one. */
export function isHandout(folder: string): boolean {
  const chapters = join(folder, 'iterations');
  const isWithheld = (name: string): boolean =>
    readScratch<{ withheld?: boolean }>(join(chapters, name))?.withheld === true;
  return (
    existsSync(chapters) &&
    readdirSync(chapters, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('chapter.json'))
      .some(isWithheld)
  );
}

/** Nothing is deleted. The backup lies beside the handout and not in it, since it may hold what is now withheld. */
export function renewHandout(folder: string, files: FileSet): Renewal {
  const changed = [...files].filter(([name, content]) => !hasContent(join(folder, name), content));
  const hasNewTool = changed.some(([name]) => name.startsWith('vendor/'));
  const leftOver = WHOLLY_OURS.flatMap((part) => filesIn(join(folder, part)))
    .map((file) => portablePath(folder, file))
    .filter((name) => !files.has(name));
  // The lockfile has the checksum of the earlier tool.
  const old = [...changed.map(([name]) => name), ...leftOver, ...(hasNewTool ? [LOCKFILE] : [])].filter((name) =>
    existsSync(join(folder, name)),
  );
  const backup = old[0] && mkdtempSync(`${resolve(folder)}-replaced-`);
  for (const name of old) {
    const kept = join(backup ?? '', name);
    mkdirSync(dirname(kept), { recursive: true });
    rename(join(folder, name), kept);
    for (let empty = dirname(join(folder, name)); readdirSync(empty).length === 0; empty = dirname(empty))
      rmdirSync(empty);
  }
  for (const [name, content] of changed) writeWhole(join(folder, name), content);
  return { backup, hasNewTool };
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? filesIn(join(folder, each.name)) : join(folder, each.name),
  );
}
