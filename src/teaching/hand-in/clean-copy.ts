// A hand-in is judged as a copy, which has the course's packages and compiler options wherever the work itself lay.
import { mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import { TSCONFIG, Tsconfigs } from '../../code/program/tsconfig.js';
import type { Chapter } from '../../course/chapter.js';
import { type Submission, workSubmission } from '../../course/submission.js';
import { WORK_TSCONFIG } from '../../course/work/tsconfig.js';
import { Cache } from '../../files/cache.js';
import { PACKAGE_ROOT } from '../../files/package.js';
import { exists, isInside, nearestFolderWith, portablePath } from '../../files/paths.js';
import { readBytes } from '../../files/read.js';
import { createFolder, type FileSet, writeWhole } from '../../files/write.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import { InputError } from '../../model/input-error.js';
import type { Confinement } from '../../run/confinement.js';
import type { RunLimits } from '../../run/run-options.js';
import { Runtime } from '../../run/runtime.js';

const SETTINGS = new Set([TSCONFIG, 'package.json']);

/** A temporary folder that is laid out as a course, for one hand-in at a time. */
export class CleanRoom {
  private readonly packages: string;

  /** @param folder Empty. Using it for every hand-in keeps the compiler from holding on to the files of each. */
  constructor(
    courseRoot: string,
    readonly folder: string,
    private readonly options: Pick<Confinement, 'takesTurns'> = {},
  ) {
    const home = nearestFolderWith(courseRoot, ['node_modules']) ?? nearestFolderWith(PACKAGE_ROOT, ['node_modules']);
    this.packages = realpathSync(join(home ?? PACKAGE_ROOT, 'node_modules'));
    symlinkSync(this.packages, join(folder, 'node_modules'), 'junction');
    const settings = join(courseRoot, 'package.json');
    writeWhole(join(folder, 'package.json'), exists(settings) ? readBytes(settings) : '{ "type": "module" }');
  }

  /** Puts the work in place of the last. Its code can then be run only through the pipeline that this gives. */
  async admit(
    files: FileSet,
    chapter: Chapter,
    limits: RunLimits,
  ): Promise<{ pipeline: Pipeline; submission: Submission }> {
    const home = join(this.folder, 'course');
    const folder = join(home, 'work', chapter.name);
    const scratch = join(this.folder, 'scratch');
    for (const used of [home, scratch]) rmSync(used, { recursive: true, force: true, maxRetries: 3 });
    mkdirSync(scratch);
    createFolder(folder, files);
    const tsconfig = tsconfigOf(folder);
    for (const name of files.keys())
      if (SETTINGS.has(posix.basename(name))) rmSync(join(folder, name), { force: true });
    writeWhole(join(folder, TSCONFIG), tsconfig);

    const confinement = { home, scratch, packages: this.packages, ...this.options };
    const pipeline = new Pipeline({ ...limits, isThorough: true }, new Runtime(new Cache(), confinement));
    const submission = workSubmission(chapter, folder);
    const outside = (await pipeline.design(submission.design)).files.find(
      (file) => !isInside(folder, file) && exists(file),
    );
    if (outside === undefined) return { pipeline, submission };
    const message = 'A diagram includes a file that is not part of what was handed in.';
    throw new InputError(message, 'Put that file in design/, and include it from there.', { file: submission.design });
  }
}

/** Plain data about a copy, with each path leading to where the work itself lies. */
export function relocated<Data>(data: Data, from: string, to: string): Data {
  const moved = (key: string, value: unknown): unknown =>
    key === 'file' && typeof value === 'string' && isInside(from, value) ? join(to, portablePath(from, value)) : value;
  return JSON.parse(JSON.stringify(data), moved);
}

/** The course's options. Of the work's own, those are kept that say how it is written, and none on how it is checked. */
function tsconfigOf(folder: string): string {
  const own = new Tsconfigs().above(join(folder, 'code', 'main.ts')).find(({ file }) => isInside(folder, file));
  const { paths = {}, baseUrl, pathsBasePath, experimentalDecorators, allowImportingTsExtensions } = own?.options ?? {};
  const placed = (target: string): string => resolve(baseUrl ?? String(pathsBasePath), target).replaceAll(sep, '/');
  const aliases = Object.entries({ ...(baseUrl && { '*': ['*'] }), ...paths }).map(([alias, targets]) => [
    alias,
    [targets].flat().map(String).map(placed),
  ]);
  const course = JSON.parse(WORK_TSCONFIG[1]);
  const kept = { paths: Object.fromEntries(aliases), experimentalDecorators, allowImportingTsExtensions };
  return JSON.stringify({ ...course, compilerOptions: { ...course.compilerOptions, ...kept } });
}
