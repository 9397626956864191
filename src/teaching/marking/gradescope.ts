// The formats are those of docs/specs.md in gradescope/autograder_samples.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Course } from '../../course/course.js';
import { under } from '../../files/file-sets.js';
import { readFolder, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { toolFilesFor } from '../init/course-files.js';

export const SCRIPTS: readonly string[] = ['setup.sh', 'run_autograder'];

/** The files of an autograder's zip: the course, without its pictures and its manual, and what to mark. */
export async function autograderFiles({ root }: Course, setting: object): Promise<FileSet> {
  const chapters = under('iterations', readFolder(join(root, 'iterations')));
  return new Map([
    ...SCRIPTS.map((name) => [name, readText(fileURLToPath(new URL(`templates/${name}`, import.meta.url)))] as const),
    ['setting.json', `${JSON.stringify(setting, undefined, 2)}\n`],
    ...under('course', new Map([...(await toolFilesFor(root)), ...chapters])),
  ]);
}
