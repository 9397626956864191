// Where each page lies, from the course's diagrams/ folder.
import { posix } from 'node:path';
import type { Chapter } from '../course/chapter.js';
import type { Side } from './page-data.js';

export const HOME = 'index.html';
export const STYLES = 'site/site.css';
export const SCRIPT = 'site/site.js';
export const FACTS_SCRIPT = 'site/facts.js';

/** The pages that a chapter has once. */
export type ChapterPage = 'lesson' | 'debrief';

/** The pages that a chapter has for each submission. */
export type SubmissionPage = 'diagrams' | 'steps' | 'changes' | 'source' | 'quiz';

export function chapterAddress({ name }: Chapter, page: ChapterPage): string {
  return `site/chapters/${name}/${page}.html`;
}

export function submissionAddress({ name }: Chapter, side: Side, page: SubmissionPage): string {
  return `${side === 'work' ? workPagesAddress(name) : `site/chapters/${name}/reference`}/${page}.html`;
}

/** A student's own pages lie with their work, so that publishing diagrams/ publishes none of it. */
export function workPagesAddress(chapter: string): string {
  return `../work/${chapter}/diagrams/pages`;
}

/** From any page of a submission: the step that shows one call of a run, or the nearest step that is drawn. */
export function callAddress({ run, call }: { readonly run: string; readonly call: number }): string {
  return `steps.html#${new URLSearchParams({ run, call: String(call) })}`;
}

/** The page for any other file or folder of the course, from its path within the course. */
export function fileAddress(path: string): string {
  return `site/files/${path}.html`;
}

/** A relative link, so that the pages work from disk and under any path of a server. */
export function hrefBetween(page: string, target: string): string {
  const way = posix.relative(posix.dirname(`/diagrams/${page}`), `/diagrams/${target}`);
  return way.split('/').map(encodeURIComponent).join('/');
}
