// The marked picture of the diagram that is being edited. It keeps the last one while the text cannot be read.
const { randomUUID } = require('node:crypto');
const { basename } = require('node:path');
const vscode = require('vscode');

const DIAGRAM = /\.(puml|plantuml|pu|wsd)$/i;

exports.PicturePanel = class {
  #client;
  #panel;
  #uri;
  #isDrawing = false;
  #isStale = false;
  #hasOpened = false;

  constructor(client) {
    this.#client = client;
  }

  open() {
    this.#hasOpened = true;
    if (!this.#panel) {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
      this.#panel = vscode.window.createWebviewPanel('workbook.picture', 'Picture', place, options);
      this.#panel.webview.html = page(randomUUID());
      this.#panel.webview.onDidReceiveMessage(({ uri, line }) => (line ? goTo(uri, line) : this.follow()));
      this.#panel.onDidDispose(() => (this.#panel = undefined));
    }
    this.#panel.reveal(undefined, true);
  }

  /** One picture is asked for at a time. The first that there is opens the panel, which then stays shut if it is closed. */
  async follow() {
    const active = vscode.window.activeTextEditor?.document.uri;
    if (DIAGRAM.test(active?.path ?? '')) this.#uri = active;
    this.#isStale = true;
    if (this.#isDrawing || !this.#uri || (this.#hasOpened && !this.#panel)) return;
    [this.#isDrawing, this.#isStale] = [true, false];
    const [uri, name] = [String(this.#uri), basename(this.#uri.fsPath)];
    const svgs = await this.#client.sendRequest('workbook/pictures', { uri }).catch(() => []);
    if (svgs?.[0] && !this.#hasOpened) this.open();
    if (this.#panel && svgs) {
      this.#panel.title = `Picture of ${name}`;
      void this.#panel.webview.postMessage({ uri, svgs });
    }
    this.#isDrawing = false;
    if (this.#isStale) await this.follow();
  }
};

function goTo(uri, line) {
  const shown = vscode.window.visibleTextEditors.find(({ document }) => String(document.uri) === uri);
  const selection = new vscode.Range(line - 1, 0, line - 1, 0);
  return vscode.window.showTextDocument(vscode.Uri.parse(uri), {
    selection,
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
  });
}

function page(nonce) {
  return `<!doctype html>
    <html lang="en">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'nonce-${nonce}'">
    <style>
      svg { display: block; max-width: 100%; height: auto !important; margin-block: 1rem; background: white; }
      [data-line] { cursor: pointer; }
      [data-line]:hover { stroke: steelblue; }
    </style>
    <p role="status" hidden>The text cannot be drawn as it stands. This is the last picture that could.</p>
    <main></main>
    <script nonce="${nonce}">
      const editor = acquireVsCodeApi();
      let shown;
      addEventListener('message', ({ data: { uri, svgs } }) => {
        document.querySelector('p').hidden = svgs.length > 0;
        if (svgs.length === 0) return;
        shown = uri;
        document.querySelector('main').innerHTML = svgs.join('');
      });
      addEventListener('click', ({ target }) => target.dataset.line && editor.postMessage({ uri: shown, line: Number(target.dataset.line) }));
      editor.postMessage({});
    </script>`;
}
