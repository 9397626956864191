import { dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { marked } from 'marked';
import { type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { referenceSubmission } from '../../course/submission.js';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { examine } from '../../judge/gather/gather.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import type { Place } from '../../model/place.js';
import { planDiagrams } from '../../site/pictures/plan-diagrams.js';

/** Its place is the line that shows it. */
export interface MissingPicture extends Place {
  readonly href: string;
  /** Whether `diagrams` would draw it. */
  readonly isPlanned: boolean;
}

/** The pictures that a chapter's lesson or debrief shows, and that are not there. */
export async function missingPictures(pipeline: Pipeline, course: Course, chapter: Chapter): Promise<MissingPicture[]> {
  const pages = [partOf(chapter, 'lesson'), partOf(chapter, 'debrief')].filter((file) => exists(file));
  const missing = pages.flatMap(picturesIn).filter(({ path }) => !exists(path));
  if (missing.length === 0) return [];
  const submission = referenceSubmission(course, chapter);
  const { pictures, views } = await planDiagrams(pipeline, await examine(pipeline, submission));
  const planned = [...pictures, ...views].map(({ name }) => join(submission.pictures, `${name}.svg`));
  return missing.map(({ path, ...picture }) => ({ ...picture, isPlanned: planned.includes(path) }));
}

function picturesIn(file: string): (Place & { href: string; path: string })[] {
  const text = readText(file);
  const hrefs: string[] = [];
  void marked.walkTokens(marked.lexer(text), (token) => void (token.type === 'image' && hrefs.push(token['href'])));
  return hrefs
    .filter((href) => !/^[a-z][a-z\d+.-]*:/i.test(href))
    .map((href) => ({
      file,
      line: text.slice(0, Math.max(0, text.indexOf(href))).split('\n').length,
      href,
      path: resolve(dirname(file), unescape(href.replace(/#.*/, ''))),
    }));
}
