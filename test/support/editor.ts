// A plain client of the Language Server Protocol, talking to the real binary.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export async function editorIn(root: string, tool: string, initializationOptions = {}) {
  const server = spawn(process.execPath, [tool, 'lsp', '--stdio'], { cwd: root, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const [diagnostics, texts, errors] = [new Map<string, object[]>(), new Map<string, string>(), [] as string[]];
  let onStatus = (_status: unknown) => undefined;
  let version = 0;
  connection.onNotification('textDocument/publishDiagnostics', (each) => diagnostics.set(each.uri, each.diagnostics));
  connection.onNotification('window/logMessage', ({ message }) => errors.push(message));
  connection.onNotification('workbook/status', (status) => onStatus(status));
  connection.listen();
  await connection.sendRequest('initialize', {
    rootUri: pathToFileURL(root).href,
    capabilities: {},
    initializationOptions,
  });

  const uriOf = (name: string) => pathToFileURL(join(root, name)).href;
  const textOf = (name: string) => texts.get(name) ?? readFileSync(join(root, name), 'utf8');
  const status = (isWanted = (_status) => true) =>
    new Promise((done) => (onStatus = (each) => void (isWanted(each) && done(each))));
  const afterRuns = () => status(({ stages }) => stages.at(-1)?.status !== 'waiting');
  const wordAt = ({ uri, range: { start, end } }) => {
    const name = uri.slice(pathToFileURL(root).href.length + 1);
    return `${name.split('/').at(-1)} ${textOf(name).split('\n')[start.line].slice(start.character, end.character)}`;
  };

  /** Puts this text into the editor, and waits until it is judged. */
  const type = (name: string, text: string) => {
    const textDocument = { uri: uriOf(name), version: ++version, languageId: '', text };
    const [isOpen, isSame] = [texts.has(name), version > 1 && text === textOf(name)];
    texts.set(name, text);
    void connection.sendNotification(`textDocument/${isOpen ? 'didChange' : 'didOpen'}`, {
      textDocument,
      contentChanges: [{ text }],
    });
    return isSame && !isOpen ? undefined : status();
  };
  return {
    root,
    pid: server.pid,
    errors,
    type,
    textOf,
    afterRuns,
    wordAt,
    close: () => void server.kill(),
    edit: (name: string, from: string, to: string) => type(name, textOf(name).replace(from, to)),
    save(name: string) {
      writeFileSync(join(root, name), textOf(name));
      void connection.sendNotification('textDocument/didSave', { textDocument: { uri: uriOf(name) } });
      return afterRuns();
    },
    problems: () =>
      [...diagnostics].flatMap(([uri, all]) => all.map((each) => ({ ...each, at: wordAt({ uri, ...each }) }))),
    pictures: (name: string) => connection.sendRequest('workbook/pictures', { uri: uriOf(name) }),
    /** Asks with the cursor at the end of some text. */
    ask(method: string, name: string, after: string, more = {}) {
      if (!textOf(name).includes(after)) throw new Error(`${name} has no ${after}`);
      const lines = textOf(name)
        .slice(0, textOf(name).indexOf(after) + after.length)
        .split('\n');
      const position = { line: lines.length - 1, character: lines.at(-1).length };
      const range = { start: position, end: position };
      return connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(name) },
        position,
        range,
        context: { diagnostics: [] },
        ...more,
      });
    },
    async apply({ changes = {}, documentChanges = [] }) {
      for (const { kind, uri } of documentChanges) if (kind === 'create') writeFileSync(fileURLToPath(uri), '');
      const all = [
        ...Object.entries(changes),
        ...documentChanges.flatMap(({ textDocument, edits }) => (edits ? [[textDocument.uri, edits]] : [])),
      ];
      for (const [uri, edits] of all) {
        const name = uri.slice(pathToFileURL(root).href.length + 1);
        await type(name, TextDocument.applyEdits(TextDocument.create(uri, '', 0, textOf(name)), edits));
      }
    },
  };
}
