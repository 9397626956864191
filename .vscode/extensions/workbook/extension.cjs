// Starts the folder's own language server, and shows what that sends. It has no rule of its own, so it need not be
// installed again when the workbook changes.
const { existsSync, realpathSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const vscode = require('vscode');
const { PicturePanel } = require('./picture-panel.cjs');

const FILES = '**/*.{puml,plantuml,pu,wsd,ts,mts,cts,tsx}';
const SIGNS = { passed: '✓', failing: '✗', 'not-started': '○', inconclusive: '?', waiting: '·' };

let client;

exports.activate = async ({ subscriptions }) => {
  const tools = (vscode.workspace.workspaceFolders ?? []).flatMap((folder) =>
    ['node_modules/oo-design-workbook/workbook.js', 'workbook.js'].map((name) => ({
      folder,
      tool: join(folder.uri.fsPath, name),
    })),
  );
  const { folder, tool } = tools.find((each) => existsSync(each.tool)) ?? {};
  if (!tool) return;
  if (!existsSync(join(folder.uri.fsPath, 'node_modules')))
    return void vscode.window.showWarningMessage(
      'The workbook is not installed yet. Run npm install, and then reload this window.',
    );

  const { LanguageClient } = createRequire(realpathSync(tool))('vscode-languageclient/node');
  const { design, code, run } = vscode.workspace.getConfiguration('workbook');
  client = new LanguageClient(
    'workbook',
    'Design workbook',
    { command: 'node', args: [tool, 'lsp', '--stdio'], options: { cwd: folder.uri.fsPath } },
    {
      documentSelector: [{ scheme: 'file', pattern: FILES }],
      workspaceFolder: folder,
      synchronize: { fileEvents: vscode.workspace.createFileSystemWatcher(FILES) },
      initializationOptions: { design, code, run, hasCompiler: true },
    },
  );
  const picture = new PicturePanel(client);
  const bar = Object.assign(vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left), {
    command: 'workbook.goToNext',
  });
  const underline = vscode.window.createTextEditorDecorationType({
    textDecoration: 'underline wavy var(--vscode-editorWarning-foreground)',
  });
  const statuses = new Map();
  let status;

  const refresh = () => {
    const file = vscode.window.activeTextEditor?.document.uri.fsPath;
    status = [...statuses].find(([path]) => file?.startsWith(join(path, '/')))?.[1] ?? status;
    if (status?.stages[0]) show(bar, status);
    // The other side of a problem is a hint, so that it is listed once. VS Code would give it only three dots.
    for (const editor of vscode.window.visibleTextEditors) {
      const isEcho = ({ source, severity }) => source === 'workbook' && severity === vscode.DiagnosticSeverity.Hint;
      editor.setDecorations(
        underline,
        vscode.languages
          .getDiagnostics(editor.document.uri)
          .filter(isEcho)
          .map(({ range }) => range),
      );
    }
  };
  subscriptions.push(
    bar,
    client.onNotification('workbook/status', (news) => {
      statuses.set(vscode.Uri.parse(news.folder).fsPath, (status = news));
      refresh();
      picture.follow();
    }),
    vscode.languages.onDidChangeDiagnostics(refresh),
    vscode.window.onDidChangeActiveTextEditor(() => {
      refresh();
      picture.follow();
    }),
    vscode.commands.registerCommand('workbook.showPicture', () => picture.open()),
    vscode.commands.registerCommand('workbook.goToNext', () => status?.next && goTo(status.next)),
  );
  await client.start();
};

exports.deactivate = () => client?.stop();

function show(bar, { title, stages, next }) {
  const isDone = stages.every(({ status }) => status === 'passed');
  const step = next?.message ?? (isDone ? 'Every stage passes' : 'Save, to run the code');
  bar.text = `${stages.map(({ status }) => SIGNS[status]).join(' ')}  ${next ? 'Next: ' : ''}${step.replace(/(?<=^.{70}).+/s, '…')}`;
  const lines = stages.map(({ name, status, summary }) => `${SIGNS[status]} ${name}: ${summary}`);
  bar.tooltip = [title, '', ...lines, '', step, next?.fix ?? ''].join('\n').trim();
  bar.show();
}

function goTo({ message, fix = '', uri, line }) {
  void vscode.window.showInformationMessage(`${message} ${fix}`);
  // A finding may be about a whole folder.
  if (/\.\w+$/.test(uri))
    void vscode.window.showTextDocument(vscode.Uri.parse(uri), {
      selection: new vscode.Range(line - 1, 0, line - 1, 0),
      viewColumn: vscode.ViewColumn.One,
    });
}
