// Node's permission model lets confined code send signals, and before Node 25 it lets it use the network.
// So the native operations themselves are taken away, under every module that leads to them. A thread has no way to
// get them back: the model denies it `process.binding`, add-ons, the inspector and new threads.
import dgram from 'node:dgram';
import dns from 'node:dns';
import { Socket, type SocketConnectOpts } from 'node:net';
import os from 'node:os';
import { getSystemErrorMap } from 'node:util';

const REACHES_OUT = /^(connect|bind|listen|open|send|query|getHostBy)/;
const [DENIED] = [...getSystemErrorMap()].find(([, [name]]) => name === 'EACCES') ?? [];

export function cutOff(): void {
  Object.assign(process, { _kill: () => DENIED, _debugProcess: refuse });
  os.setPriority = refuse;
  if (process.allowedNodeEnvironmentFlags.has('--allow-net')) return;

  const datagrams = dgram.createSocket('udp4');
  const handles = [
    handleFor({ port: 1 }),
    handleFor({ path: 'none' }),
    ...Object.getOwnPropertySymbols(datagrams).flatMap((key) => Reflect.get(datagrams, key)?.handle ?? []),
    Reflect.get(new dns.Resolver(), '_handle'),
  ];
  for (const prototype of handles.map(Object.getPrototypeOf))
    for (const name of Object.getOwnPropertyNames(prototype))
      if (REACHES_OUT.test(name)) prototype[name] = () => DENIED;
  datagrams.close();

  const callBack = (...values: unknown[]): void => process.nextTick(values.at(-1) as () => void, refusal());
  Object.assign(dns, { lookup: callBack, lookupService: callBack });
  Object.assign(dns.promises, { lookup: async () => refuse(), lookupService: async () => refuse() });
}

/** The native handle that a socket makes in order to connect. The socket is stopped before it can use it. */
function handleFor(options: SocketConnectOpts): object {
  const socket = Object.defineProperty(new Socket(), '_handle', {
    set(handle: object): never {
      throw handle;
    },
  });
  try {
    socket.connect(options);
  } catch (handle) {
    if (!(handle instanceof Error)) return handle as object;
  }
  throw new Error('This version of Node cannot be kept off the network.');
}

function refusal(): Error {
  return Object.assign(new Error('A hand-in may not use the network, or reach other processes.'), { code: 'EACCES' });
}

function refuse(): never {
  throw refusal();
}
