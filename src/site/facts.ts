import { join } from 'node:path';
import type { Chapter } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { hasBegun, workOn } from '../course/work/work-folder.js';
import { exists, portablePath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { unlessRefused } from '../files/system-error.js';
import { FACTS_SCRIPT, submissionAddress } from './addresses.js';
import { apiFolderOf } from './api-pages/subjects.js';
import { type ChapterFacts, FACTS, type Facts, type Side } from './page-data.js';
import { homePageOf, pagesFolderOf, writePages } from './pages-folder.js';
import { workVersion } from './work-version.js';

/** The script that tells every page which other pages exist just now. */
export function factsScript(course: Course, live?: Facts['live']): string {
  const facts: Facts = { chapters: course.chapters.map((chapter) => factsOf(course, chapter)), live };
  return `globalThis.${FACTS} = ${JSON.stringify(facts)};\n`;
}

/** Lets the pages on disk, if there are any, tell whether the student's work has changed since they were drawn. */
export function refreshFacts(course: Course): void {
  // A course may be read-only outside work/.
  if (exists(homePageOf(course)))
    unlessRefused(() => writePages(course, new Map([[FACTS_SCRIPT, factsScript(course)]])));
}

function factsOf(course: Course, chapter: Chapter): ChapterFacts {
  const submissions: readonly Side[] = hasBegun(course, chapter) ? ['work', 'reference'] : ['reference'];
  const api = join(apiFolderOf(course), chapter.name);
  return {
    name: chapter.name,
    sides: submissions.filter((side) =>
      exists(join(pagesFolderOf(course), submissionAddress(chapter, side, 'diagrams'))),
    ),
    work: hasBegun(course, chapter) ? workVersion(workOn(course, chapter)) : undefined,
    api: filesUnder(api, /\.html$/).map((file) => portablePath(api, file)),
  };
}
