import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { request, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/site/serve.js';
import { type Files, folderWith } from '../support/folder.js';

async function serving(files: Files) {
  const course = { root: folderWith(files), chapters: [], unfinished: [] };
  const server = await serve(course, 0);
  onTestFinished(() => server.close());
  const open = async (path: string, options: RequestOptions = {}) =>
    (await once(request(server.url, { path, agent: false, ...options }).end(), 'response'))[0];
  const get = async (path: string, options?: RequestOptions) => {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { course, server, open, get };
}

test('the pages and the API pages are served on loopback, at their paths in the course', async () => {
  const { server, get } = await serving({ 'diagrams/é a.svg': '<svg/>', 'docs/api/lamps/index.html': 'API' });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await get('/')).headers.location).toBe('/diagrams/index.html');
  expect(await get('/diagrams/%C3%A9%20a.svg?again')).toMatchObject({
    body: '<svg/>',
    headers: { 'content-type': 'image/svg+xml', 'content-security-policy': expect.stringContaining("'none'") },
  });
  expect((await get('/docs/api/lamps/')).body).toBe('API');
});

test('nothing else is served, however its path is spelt', async () => {
  const { course, get } = await serving({ 'work/a.html': 'mine', 'diagrams/.hidden.html': 'mine' });
  symlinkSync(join(course.root, 'work'), join(course.root, 'diagrams/link'), 'junction');
  const ways = ['../work/a', '%2e%2e/work/a', '..%2fwork%2fa', '..%5cwork%5ca', 'link/a', '.hidden', '%00', '%zz'];
  for (const path of ['/work/a.html', ...ways.map((way) => `/diagrams/${way}.html`)]) {
    expect((await get(path)).status, path).toBe(404);
  }
});

test("a request under another site's name, or one that would write, is refused", async () => {
  const { get } = await serving({ 'diagrams/index.html': 'home' });
  const statusAs = async (host: string) => (await get('/diagrams/', { headers: { host } })).status;
  expect(await statusAs('localhost:8080')).toBe(200);
  expect(await statusAs('localhost.example')).toBe(403);
  expect((await get('/diagrams/', { method: 'PUT' })).status).toBe(405);
});

test('before the first drawing, the home page asks the browser to try again', async () => {
  const { get } = await serving({});
  expect(await get('/diagrams/index.html')).toMatchObject({ status: 503, headers: { refresh: '2' } });
});

test('a listener hears the edition that pages carry, that a save is running, and a new edition at each reload', async () => {
  const { server, open, get } = await serving({});
  const events = (await open('/events')).setEncoding('utf8')[Symbol.asyncIterator]();
  const next = async () => {
    const [edition, state] = (await events.next()).value.match(/(?<=data: ).*/g);
    return { edition, ...JSON.parse(state) };
  };
  const { edition } = await next();
  expect((await get('/diagrams/site/facts.js')).body).toContain(`"edition":"${edition}"`);
  server.startChecking('lamps');
  expect(await next()).toEqual({ edition, chapter: 'lamps', isRunning: true });
  server.reload();
  expect(await next()).toEqual({ edition: expect.not.stringContaining(edition), chapter: 'lamps', isRunning: false });
  await events.return();
});

test('a port that is in use, or does not exist, is a mistake to fix', async () => {
  const { course, server } = await serving({});
  const port = Number(new URL(server.url).port);
  await expect(serve(course, port)).rejects.toMatchObject({ name: 'InputError', message: `Port ${port} is in use.` });
  await expect(serve(course, 70_000)).rejects.toMatchObject({ name: 'InputError' });
});
