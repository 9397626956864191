import { join } from 'node:path';
import type { Chapter } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { hasBegun, workOn } from '../course/work/work-folder.js';
import { exists, portablePath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { unlessRefused } from '../files/system-error.js';
import { submissionAddress } from './addresses.js';
import { apiFolderOf } from './api-pages/subjects.js';
import { type Facts, type Globals, OWN_SCRIPTS, type Side } from './page-data.js';
import { homePageOf, pagesFolderOf, writePages } from './pages-folder.js';
import { workVersion } from './work-version.js';

export function scriptOf(globals: Globals): string {
  return `Object.assign(globalThis, ${JSON.stringify(globals)});\n`;
}

/** The script that tells every page which of the course's pages exist just now. */
export function factsScript(course: Course, live?: Facts['live']): string {
  const chapters = course.chapters.map((chapter) => {
    const folder = join(apiFolderOf(course), chapter.name);
    const api = filesUnder(folder, /\.html$/).map((file) => portablePath(folder, file));
    return { name: chapter.name, isDrawn: isDrawn(course, chapter, 'reference'), api };
  });
  return scriptOf({ workbookFacts: { chapters, live } });
}

/** The script that tells every page of the student's work. */
export function workScript(course: Course): string {
  const begun = course.chapters.filter((chapter) => hasBegun(course, chapter));
  return scriptOf({
    workbookWork: begun.map((chapter) => ({
      name: chapter.name,
      isDrawn: isDrawn(course, chapter, 'work'),
      version: workVersion(workOn(course, chapter)),
    })),
  });
}

/** Lets the pages on disk, if there are any, tell whether the student's work has changed since they were drawn. */
export function refreshWorkFacts(course: Course): void {
  // A course may be read-only outside work/.
  if (exists(homePageOf(course)))
    unlessRefused(() => writePages(course, new Map([[OWN_SCRIPTS.work, workScript(course)]])));
}

function isDrawn(course: Course, chapter: Chapter, side: Side): boolean {
  return exists(join(pagesFolderOf(course), submissionAddress(chapter, side, 'diagrams')));
}
