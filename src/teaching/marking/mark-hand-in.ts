import { basename, dirname } from 'node:path';
import { type Chapter, layersOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { Cache } from '../../files/cache.js';
import { digest } from '../../files/digest.js';
import { PACKAGE } from '../../files/package.js';
import { portablePath } from '../../files/paths.js';
import { readFolder } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import { writeWhole } from '../../files/write.js';
import { listed } from '../../model/words.js';
import { findWork, type FoundWork } from '../hand-in/find-work.js';
import { namesIn } from '../hand-in/work-files.js';
import type { Enrolled } from './class-record.js';
import type { MarksFolder } from './marks-folder.js';
import { marksFor } from './marks.js';
import { type Assessment, type Flag, type Result, type Version, vivaOf } from './result.js';
import type { Worker, WorkerSetting } from './worker.js';

/** What is the same for every hand-in of a class. */
export interface Marking {
  readonly course: Course;
  readonly chapter: Chapter;
  readonly setting: WorkerSetting;
  readonly version: Version;
  /** The folder or zip of hand-ins. */
  readonly source: string;
  /** Where the pages go. Without it, none is made and nothing is kept for another run. */
  readonly out?: MarksFolder;
}

/** Line ends make no difference, so a chapter has one version on every system. */
export function versionOf(chapter: Chapter): Version {
  const files = layersOf(chapter).flatMap(({ folder }) => [...readFolder(folder)]);
  const texts = files.flatMap(([name, bytes]) => [name, bytes.toString('latin1').replaceAll('\r\n', '\n')]);
  return { tool: PACKAGE.version, chapter: digest(...texts) };
}

/** Whatever is wrong with a hand-in becomes its `problem`. */
export async function markHandIn(
  marking: Marking,
  { uploads, earlier: _earlier, ...sender }: Enrolled,
  worker: Worker,
): Promise<Result & { readonly isResumed: boolean }> {
  const { course, chapter, setting, version, source, out } = marking;
  const { feedback } = sender;
  const placeOf = (path: string): string => portablePath(source, path) || portablePath(dirname(source), path);
  const late = sender.isLate ? [{ flag: 'late', detail: 'Canvas has it as late' }] : [];
  let known = { ...sender, version, names: [] as string[], flags: late, source: undefined as string | undefined };
  const keepPages = (details: string, viva: string): void => {
    if (!out) return;
    writeWhole(out.detailsFileOf(feedback), details);
    writeWhole(out.detailsFileOf(vivaOf(sender)), viva);
  };
  try {
    const work = await findWork(uploads, course, chapter);
    known = {
      ...known,
      names: namesIn(work.files),
      flags: [...late, ...copyFlags(work, placeOf)],
      source: placeOf(work.path),
    };
    out?.layOutCode(basename(feedback, '.html'), work.files, chapter.given);
    let isResumed = true;
    const markAfresh = async (): Promise<Assessment> => {
      isResumed = false;
      const { assessment, details = '', viva = '' } = await worker.mark(work.files, out !== undefined);
      keepPages(details, viva);
      return assessment;
    };
    const key = [feedback, setting, version, digest(...[...work.files].flat())];
    // A cache of its own for each, so that none holds a whole class's pages in memory.
    const assessment = await new Cache(out?.progress).get(key, markAfresh, { isStored: ({ isSettled }) => isSettled });
    return { ...known, ...assessment, flags: [...known.flags, ...assessment.flags], isResumed };
  } catch (error) {
    const { message = `The workbook failed on this work: ${String(error)}`, fix = '', at } = asInputError(error) ?? {};
    const problem = [message, at && `(${placeOf(at.file)})`, fix].filter(Boolean).join(' ');
    const result = {
      ...known,
      marks: marksFor(chapter, setting.isDesignOnly),
      stages: [],
      shapes: {},
      problem,
      isSettled: false,
    };
    keepPages('', '');
    return { ...result, isResumed: false };
  }
}

function copyFlags({ path, otherCopies, unopened }: FoundWork, placeOf: (path: string) => string): Flag[] {
  const detail = `The latest was marked, ${placeOf(path)}, and not ${listed(otherCopies.map(placeOf), 'or')}`;
  return [
    ...(otherCopies.length > 0 ? [{ flag: 'several-copies', detail }] : []),
    ...unopened.map(({ message, at }) => ({
      flag: 'unopened-zip',
      detail: `${message} (${placeOf(at?.file ?? path)})`,
    })),
  ];
}
