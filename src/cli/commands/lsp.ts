import { createConnection } from 'vscode-languageserver/node';
import { Server } from '../../editor/server.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import { warmUp } from '../../render/renderer.js';
import { type ProjectFlags, projectIn } from '../choose.js';

/** Runs until the editor ends it. */
export function run(flags: ProjectFlags & { readonly timeout?: number }): Promise<never> {
  const project = projectIn(flags);
  warmUp();
  new Server(
    createConnection(process.stdin, process.stdout),
    new Pipeline({ seconds: flags.timeout }),
    project,
  ).listen();
  return new Promise(() => undefined);
}
