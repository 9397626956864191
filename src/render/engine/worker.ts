// The entry point of the engine's thread. It answers jobs in the order that they came.
import { once } from 'node:events';
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Job } from '../job.js';
import { Engine } from './engine.js';
import { graphviz } from './graphviz.js';
import { jobResultOf } from './job-result.js';

/** Drawing this makes the engine build the patterns and compile the code that any class diagram needs. */
const REHEARSAL = `@startuml
<style>
root {
  LineThickness 1
}
</style>
skinparam classAttributeIconSize 0
hide empty members
title Rehearsal
abstract class A<T> {
  -b : number
  {abstract} +c(d : string) : void
}
A <|-- E
A --> "f 1" G
A ..> H
caption Rehearsal
@enduml`.split('\n');

const port = parentPort as MessagePort;
const waiting: Job[] = [];
port.on('message', (job: Job) => waiting.push(job));

const engine = new Engine();
if (workerData.warmsUp) await warmUp();
for (;;) {
  if (waiting.length === 0) await once(port, 'message');
  for (const job of waiting.splice(0)) await answer(job);
}

async function answer({ task, lines }: Job): Promise<void> {
  const attempt = await engine.attempt(lines, (stage) => task === 'check' && stage === 'parsed');
  port.postMessage(jobResultOf(attempt));
}

/** Gives way as soon as there is real work. */
async function warmUp(): Promise<void> {
  if (!hasWork()) await graphviz();
  if (!hasWork()) await engine.attempt(REHEARSAL, hasWork);
}

/** Looks at the port itself, since no event arrives while the engine is running. */
function hasWork(): boolean {
  const received = receiveMessageOnPort(port);
  if (received) waiting.push(received.message);
  return waiting.length > 0;
}
