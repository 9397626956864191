import { type ChapterFacts, type Facts, type Globals, OWN_SCRIPTS, type WorkFacts } from '../page-data.js';
import { one } from './dom.js';

const globals: typeof globalThis & Globals = globalThis;
const isOnDisk = location.protocol === 'file:';

export const facts: Facts = globals.workbookFacts ?? { chapters: [] };

/** False in a published copy, which has nothing that lies outside diagrams/. */
const isInCourse = isOnDisk || facts.live !== undefined;

/** Loads what tells of the student, and shows their progress. The server of `watch` has sent that with the facts. */
export async function loadOwnFacts(): Promise<void> {
  const map = document.querySelector('.front .map');
  if (isOnDisk) await Promise.all([load(OWN_SCRIPTS.work), map && load(OWN_SCRIPTS.progress)]);
  if (map && globals.workbookProgress) map.innerHTML = globals.workbookProgress;
}

export function factsOf(chapter: string | undefined): ChapterFacts | undefined {
  return facts.chapters.find(({ name }) => name === chapter);
}

export function workFactsOf(chapter: string | undefined): WorkFacts | undefined {
  return globals.workbookWork?.find(({ name }) => name === chapter);
}

/** The first of some TypeDoc pages that has been built. */
export function apiLink(chapter: string | undefined, pages: readonly string[]): string | undefined {
  const page = pages.find((each) => factsOf(chapter)?.api.includes(each));
  if (!isInCourse || chapter === undefined || page === undefined) return undefined;
  return fromHome(`../docs/api/${encodeURIComponent(chapter)}/${page}`);
}

/** A script that is missing leaves the page as it would be published. */
function load(address: string): Promise<unknown> {
  return new Promise((done) => {
    const script = document.createElement('script');
    document.head.append(Object.assign(script, { src: fromHome(address), onload: done, onerror: done }));
  });
}

function fromHome(address: string): string {
  return new URL(address, one<HTMLAnchorElement>('a.home').href).href;
}
