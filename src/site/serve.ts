import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Course } from '../course/course.js';
import { InputError } from '../model/input-error.js';
import type { WatchState } from './page-data.js';
import { EVENTS, type Reply, replyTo, textReply } from './replies.js';

export interface Server {
  readonly url: string;
  /** Makes every open page load again. */
  reload(): void;
  /** Tells every open page that a save in this chapter, which is the one being watched, is being checked. A reload ends that. */
  startChecking(chapter: string): void;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
/** Below those that systems hand out by themselves, and above those that browsers refuse. */
const PORTS = { first: 20_000, count: 10_000 };

/** Any other name is another site's, which has pointed it at this machine in order to read the pages. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/**
 * Serves a course's pages to this machine alone.
 * @param port Left out, it is the course's usual one, so that an open page finds the server again. 0 takes any that is free.
 */
export async function serve(course: Course, port?: number): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  let edition = randomUUID();
  let state: WatchState = { isRunning: false };
  const announce = (listener: ServerResponse): void =>
    void listener.write(`data: ${edition}\n\nevent: state\ndata: ${JSON.stringify(state)}\n\n`);

  const server = createServer((request, response) => {
    const refusal = refusalOf(request);
    if (refusal || request.url !== EVENTS)
      return send(response, refusal ?? replyTo(request.url ?? '/', course, edition));
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.on('close', () => listeners.delete(response));
    listeners.add(response);
    announce(response);
  });
  await (port === undefined ? listen(server, usualPort(course)).catch(() => listen(server, 0)) : listen(server, port));

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    reload() {
      edition = randomUUID();
      state = { ...state, isRunning: false };
      listeners.forEach(announce);
    },
    startChecking(chapter) {
      state = { chapter, isRunning: true };
      listeners.forEach(announce);
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function usualPort({ root }: Course): number {
  return PORTS.first + (createHash('sha256').update(root).digest().readUInt16BE() % PORTS.count);
}

function refusalOf({ headers, method }: IncomingMessage): Reply | undefined {
  if (!OWN_HOST.test(headers.host ?? ''))
    return textReply(403, `These pages are served as ${LOOPBACK} or localhost only.`);
  return method === 'GET' || method === 'HEAD' ? undefined : textReply(405, 'These pages can only be read.');
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, {
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    'Cross-Origin-Resource-Policy': 'same-origin',
    ...headers,
  });
  response.end(body);
}

async function listen(server: HttpServer, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const fix = 'Choose another with --port, or leave that out to take a free port.';
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is in use.`, fix);
    if (code === 'EACCES') throw new InputError(`You are not allowed to use port ${port}.`, fix);
    if (code === 'ERR_SOCKET_BAD_PORT') throw new InputError(`There is no port ${port}: the last is 65535.`, fix);
    throw error;
  }
}
