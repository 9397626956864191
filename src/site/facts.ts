import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { portablePath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import type { Chapter } from '../workbook/chapter/chapter.js';
import type { Course } from '../workbook/chapter/course.js';
import { apiFolderOf } from '../workbook/docs/subjects.js';
import { pagesFolderOf } from '../workbook/gallery/pages-folder.js';
import { hasBegun } from '../workbook/work/work-folder.js';
import { answerAddress } from './addresses.js';
import { type ChapterFacts, FACTS, type Facts, type Side } from './page-data.js';

/** The script that tells every page which other pages exist just now. */
export function factsScript(course: Course, live?: Facts['live']): string {
  const facts: Facts = { chapters: course.chapters.map((chapter) => factsOf(course, chapter)), live };
  return `globalThis.${FACTS} = ${JSON.stringify(facts)};\n`;
}

function factsOf(course: Course, chapter: Chapter): ChapterFacts {
  const answers: readonly Side[] = hasBegun(course, chapter) ? ['work', 'reference'] : ['reference'];
  const api = join(apiFolderOf(course), chapter.name);
  return {
    name: chapter.name,
    sides: answers.filter((side) => existsSync(join(pagesFolderOf(course), answerAddress(chapter, side, 'diagrams')))),
    api: filesUnder(api, /\.html$/).map((file) => portablePath(api, file)),
  };
}
