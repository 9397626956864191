import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, type ProtocolConnection } from 'vscode-languageserver/node';
import type { Installation } from './installation.js';
import { kilobytesUnder, type Sample } from './measure.js';

interface Status {
  readonly stages: readonly { readonly status: string }[];
}

/** The language server, with a class diagram open in which a name is being typed. */
export class Editing {
  readonly #connection: ProtocolConnection;
  readonly #uri: string;
  readonly #text: string;
  #version = 0;

  private constructor(
    private readonly server: ChildProcessWithoutNullStreams,
    file: string,
  ) {
    this.#connection = createProtocolConnection(server.stdout, server.stdin);
    this.#uri = pathToFileURL(file).href;
    this.#text = readFileSync(file, 'utf8');
  }

  static async start({ binary: [program = '', ...args], course }: Installation, chapter: string): Promise<Editing> {
    const server = spawn(program, [...args, 'lsp', '--stdio'], { cwd: course });
    const editing = new Editing(server, join(course, 'work', chapter, 'design', 'classes.puml'));
    editing.#connection.listen();
    await editing.#connection.sendRequest('initialize', { capabilities: {} });
    const textDocument = { uri: editing.#uri, version: 0, languageId: 'plantuml', text: editing.#text };
    void editing.#connection.sendNotification('textDocument/didOpen', { textDocument });
    await editing.#status(({ stages }) => stages.at(-1)?.status === 'passed');
    return editing;
  }

  /** Over the server and all that it has started. */
  get megabytes(): number {
    return kilobytesUnder(this.server.pid ?? 0) / 1024;
  }

  async toFindings(): Promise<Sample> {
    const start = performance.now();
    const contentChanges = [{ text: this.#text.replace('+getTotal', `+getTotal${++this.#version}`) }];
    const textDocument = { uri: this.#uri, version: this.#version };
    void this.#connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
    await this.#status(({ stages }) => stages[1]?.status === 'failing');
    return { seconds: (performance.now() - start) / 1000 };
  }

  async toPicture(): Promise<Sample> {
    const start = performance.now();
    await this.toFindings();
    const [svg] = await this.#connection.sendRequest<string[]>('workbook/pictures', { uri: this.#uri });
    if (!svg?.includes(`getTotal${this.#version}`)) throw new Error('The picture does not show the edit.');
    return { seconds: (performance.now() - start) / 1000 };
  }

  stop(): void {
    this.server.kill();
  }

  #status(isWanted: (status: Status) => boolean): Promise<void> {
    return new Promise((done) =>
      this.#connection.onNotification('workbook/status', (status: Status) => void (isWanted(status) && done())),
    );
  }
}
