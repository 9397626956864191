// What the server answers. Its paths are those of the course's folder, so a link works the same from disk.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Course } from '../course/course.js';
import { asInputError, unlessRefused } from '../files/system-error.js';
import { FACTS_SCRIPT, HOME, workPagesAddress } from './addresses.js';
import { apiFolderOf } from './api-pages/subjects.js';
import { liesOpenlyIn } from './course-files.js';
import { factsScript, workScript } from './facts.js';
import { POLICY } from './layout.js';
import { OWN_SCRIPTS } from './page-data.js';
import { pagesFolderOf } from './pages-folder.js';

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

/** Where an open page listens for a new edition. */
export const EVENTS = '/events';

const PAGES = '/diagrams/';
const TEXT = 'text/plain; charset=utf-8';
const SCRIPT = 'text/javascript; charset=utf-8';

const TYPES: ReadonlyMap<string, string> = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.js', SCRIPT],
  ['.puml', TEXT],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);

export function replyTo(url: string, course: Course, edition: string): Reply {
  const path = unescape(url.split('?')[0] ?? '');
  if (path === '/') return { status: 302, headers: { Location: PAGES + HOME } };
  if (path === PAGES + FACTS_SCRIPT) {
    const progress = unlessRefused(() => readFileSync(join(pagesFolderOf(course), OWN_SCRIPTS.progress), 'utf8')) ?? '';
    const body = factsScript(course, { edition, events: EVENTS }) + workScript(course) + progress;
    return { status: 200, headers: { 'Content-Type': SCRIPT }, body };
  }
  const file = join(course.root, path.endsWith('/') ? `${path}index.html` : path);
  const type = TYPES.get(extname(file).toLowerCase());
  const folders = ['', ...course.chapters.map(({ name }) => workPagesAddress(name))];
  const isPage = folders.some((folder) => liesOpenlyIn(join(pagesFolderOf(course), folder), file));
  if (type === undefined || !(isPage || liesOpenlyIn(apiFolderOf(course), file))) return notFound(path);
  try {
    // TypeDoc's pages have scripts inline, which the site's policy would stop.
    const policy: Reply['headers'] = isPage ? { 'Content-Security-Policy': POLICY } : {};
    return { status: 200, headers: { 'Content-Type': type, ...policy }, body: readFileSync(file) };
  } catch (error) {
    return textReply(500, asInputError(error)?.message ?? 'This file could not be read.');
  }
}

export function textReply(status: number, body: string): Reply {
  return { status, headers: { 'Content-Type': TEXT }, body };
}

function notFound(path: string): Reply {
  if (path !== PAGES + HOME) return textReply(404, 'There is no such page.');
  const { headers, ...reply } = textReply(503, 'The pages are being drawn. This one will load in a moment.');
  return { ...reply, headers: { ...headers, Refresh: '2' } };
}
