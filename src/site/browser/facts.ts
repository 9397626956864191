import { type ChapterFacts, FACTS, type Facts } from '../page-data.js';
import { one } from './dom.js';

export const facts: Facts = Reflect.get(globalThis, FACTS) ?? { chapters: [] };

export function factsOf(chapter: string | undefined): ChapterFacts | undefined {
  return facts.chapters.find(({ name }) => name === chapter);
}

/** The first of some TypeDoc pages that has been built. They lie outside diagrams/, so a published copy has none. */
export function apiLink(chapter: string | undefined, pages: readonly string[]): string | undefined {
  const isInCourse = location.protocol === 'file:' || facts.live !== undefined;
  const page = pages.find((each) => factsOf(chapter)?.api.includes(each));
  if (!isInCourse || chapter === undefined || page === undefined) return undefined;
  return new URL(`../docs/api/${encodeURIComponent(chapter)}/${page}`, one<HTMLAnchorElement>('a.home').href).href;
}
