// The folder that a submission's pictures are written to. Someone may have put files of their own there.
import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Submission } from '../../course/submission.js';
import { writeGenerated } from '../../files/generated.js';
import { untracked } from '../../files/inputs.js';
import { filesUnder } from '../../files/read.js';
import { type FileSet, hasContent } from '../../files/write.js';
import type { Finding } from '../../model/finding.js';
import { ifUnedited } from './checksum.js';

const GENERATED_NAME = /^(analysis|design|faulty|code|comparison)(-.*)?\.(puml|svg)$/;

/** The files that are missing, out of date or left over. */
export function staleFiles(folder: string, files: FileSet): string[] {
  const outdated = [...files].filter(([name, content]) => !hasContent(join(folder, name), content));
  return [...outdated.map(([name]) => join(folder, name)), ...leftOver(folder, files)];
}

/** Writes pictures. If a student has edited one, their version is kept under another name, with a note that says so. */
export function writePictures({ pictures: folder, side }: Submission, files: FileSet): Finding[] {
  return [...files].flatMap(([name, content]) => {
    const file = join(folder, name);
    const kept = writeGenerated(file, content, (bytes) => side !== 'work' || isUntouched(bytes));
    return kept ? [keptNote(file, kept)] : [];
  });
}

/** Removes the pictures of diagrams that are gone, so that none shows what is no longer so. */
export function removeLeftOver(folder: string, files: FileSet): void {
  for (const file of untracked(() => leftOver(folder, files))) rmSync(file, { force: true });
}

function leftOver(folder: string, files: FileSet): string[] {
  return filesUnder(folder, GENERATED_NAME).filter(
    (file) => dirname(file) === folder && !files.has(basename(file)) && isUntouched(readFileSync(file)),
  );
}

function isUntouched(bytes: Buffer): boolean {
  return ifUnedited(String(bytes)) !== undefined;
}

function keptNote(file: string, kept: string): Finding {
  return {
    rule: 'edited-picture',
    severity: 'warning',
    subject: basename(file),
    message: `${basename(file)} is generated, and had been edited. Your version is kept here.`,
    fix: 'To change a design, edit its file in design/.',
    file: kept,
    line: 1,
  };
}
