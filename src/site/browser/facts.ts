import { type ChapterFacts, FACTS, type Facts } from '../page-data.js';
import { one } from './dom.js';

export const facts: Facts = Reflect.get(globalThis, FACTS) ?? { chapters: [] };

/** False in a published copy, which has nothing that lies outside diagrams/. */
export const isInCourse: boolean = location.protocol === 'file:' || facts.live !== undefined;

export function factsOf(chapter: string | undefined): ChapterFacts | undefined {
  return facts.chapters.find(({ name }) => name === chapter);
}

/** The first of some TypeDoc pages that has been built. */
export function apiLink(chapter: string | undefined, pages: readonly string[]): string | undefined {
  const page = pages.find((each) => factsOf(chapter)?.api.includes(each));
  if (!isInCourse || chapter === undefined || page === undefined) return undefined;
  return new URL(`../docs/api/${encodeURIComponent(chapter)}/${page}`, one<HTMLAnchorElement>('a.home').href).href;
}
