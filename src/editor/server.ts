// The language server. It only passes on what gather and judge find: docs/editors.md says what it offers.
import { resolve } from 'node:path';
import {
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { DOES_NOT_COMPILE } from '../code/program/problems.js';
import { TYPESCRIPT_FILE } from '../code/program/source-files.js';
import { openCourse } from '../course/course.js';
import { workFolderOf, workOn } from '../course/work/work-folder.js';
import { openFiles } from '../files/inputs.js';
import { isInside, nearestFolderWith } from '../files/paths.js';
import { readText } from '../files/read.js';
import { asInputError, unlessRefused } from '../files/system-error.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { DIAGRAM_FILE } from '../judge/gather/read-design.js';
import { distinctBy, groupBy, remembered } from '../model/lists.js';
import { STAGES } from '../model/stage.js';
import { suggestionsFor } from './completion.js';
import { lineAt } from './edits.js';
import { definitionOf, descriptionOf, type Word, wordAt } from './navigation.js';
import { occurrencesOf } from './occurrences.js';
import type { Opinion } from './opinion.js';
import { picturesOf } from './picture.js';
import { type Problem, problemsOf } from './problems.js';
import {
  codeActionOf,
  completionOf,
  cursorOf,
  diagnosticOf,
  fileOf,
  locationOf,
  rangeOf,
  uriOf,
  workspaceEditOf,
} from './protocol.js';
import { renameEdits } from './rename.js';
import { Session } from './session.js';
import { type Sides, type Workspace, workspaceOf } from './workspace.js';

/** What an editor may give as its `initializationOptions`. */
interface Options extends Partial<Omit<Workspace, 'submission'>> {
  /** Whether it shows the compiler's errors itself. */
  readonly hasCompiler?: boolean;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [':', '[', '.', '>'] },
  definitionProvider: true,
  referencesProvider: true,
  hoverProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: true,
};

export class Server {
  private readonly sessions = new Map<string, Session>();
  private readonly problems = new Map<Session, readonly Problem[]>();
  private hasCompiler = false;

  /** @param project The folders of a project that is no course. */
  constructor(
    private readonly connection: Connection,
    private readonly pipeline: Pipeline,
    private project?: Workspace,
  ) {}

  listen(): void {
    const { connection } = this;
    connection.onInitialize(({ initializationOptions, rootUri, workspaceFolders }) => {
      const { design, code, run, hasCompiler = false }: Options = initializationOptions ?? {};
      const root = fileOf(workspaceFolders?.[0]?.uri ?? rootUri ?? '');
      if (design && code)
        this.project = {
          design: resolve(root, design),
          code: resolve(root, code),
          run: run ? resolve(root, run) : undefined,
        };
      this.hasCompiler = hasCompiler;
      return { capabilities: CAPABILITIES, serverInfo: { name: 'workbook' } };
    });
    this.followDocuments();
    this.answerRequests();
    connection.listen();
  }

  private followDocuments(): void {
    const documents = new TextDocuments(TextDocument);
    const saved = (uri: string): void => void this.sessionOf(uri)?.saved(fileOf(uri));
    documents.onDidChangeContent(({ document }) => {
      const [file, text] = [fileOf(document.uri), document.getText()];
      const session = this.sessionOf(document.uri);
      if (!session) return;
      const isOpening = !openFiles.has(file);
      const isAsSaved = isOpening && unlessRefused(() => readText(file)) === text.replace(/\r\n?/g, '\n');
      openFiles.set(file, Buffer.from(text));
      if (isOpening && !session.hasBegun) void session.saved(file);
      else if (!isAsSaved) session.changed(file);
    });
    documents.onDidSave(({ document }) => saved(document.uri));
    documents.onDidClose(({ document: { uri } }) => {
      const last = openFiles.get(fileOf(uri));
      openFiles.delete(fileOf(uri));
      if (last && unlessRefused(() => readText(fileOf(uri))) !== String(last).replace(/\r\n?/g, '\n')) saved(uri);
    });
    // What is open is followed as it is typed.
    this.connection.onDidChangeWatchedFiles(({ changes }) =>
      changes.forEach(({ uri }) => !openFiles.has(fileOf(uri)) && saved(uri)),
    );
    documents.listen(this.connection);
  }

  private answerRequests(): void {
    const { connection } = this;
    connection.onCompletion((asked) =>
      this.about(asked.textDocument, (sides, session) => {
        const cursor = cursorOf(asked);
        if (!DIAGRAM_FILE.test(cursor.file)) return null;
        const typed = lineAt(cursor).slice(0, cursor.column);
        return suggestionsFor(typed, cursor.line, session.diagramAt(cursor, sides), sides.vocabulary).map(completionOf);
      }),
    );
    connection.onDefinition((asked) =>
      this.aboutWord(asked, (word, sides) => [definitionOf(word, sides) ?? []].flat().map(locationOf)),
    );
    connection.onReferences((asked) =>
      this.aboutWord(asked, (word, sides, { names }) => {
        const { inDesign, inCode, inScenarios } = occurrencesOf(word, sides, names);
        return [...inDesign, ...inCode.map(({ span }) => span), ...inScenarios].map(locationOf);
      }),
    );
    connection.onHover((asked) =>
      this.hasCompiler && !DIAGRAM_FILE.test(asked.textDocument.uri)
        ? null
        : this.aboutWord(asked, (word, sides) => {
            const { signature, note = '' } = descriptionOf(word, sides) ?? {};
            return signature
              ? { contents: { kind: 'plaintext', value: `${signature}\n\n${note}`.trim() }, range: rangeOf(word.span) }
              : null;
          }),
    );
    connection.onPrepareRename((asked) =>
      this.aboutWord(asked, ({ span, className, member }) => ({
        range: rangeOf(span),
        placeholder: member ?? className,
      })),
    );
    connection.onRenameRequest((asked) =>
      this.aboutWord(asked, (word, sides, { names }) =>
        workspaceEditOf(renameEdits(word, asked.newName.replace(/^#/, ''), sides, names)),
      ),
    );
    connection.onCodeAction(({ textDocument, range }) =>
      this.about(textDocument, async (_sides, session) => {
        const here = (this.problems.get(session) ?? []).filter(
          ({ span }) =>
            span.file === fileOf(textDocument.uri) && range.start.line < span.line && span.line <= range.end.line + 1,
        );
        const actions = await Promise.all(
          here.map(async (problem) =>
            (await session.fixesFor(problem.finding)).map((fix) => codeActionOf(fix, problem)),
          ),
        );
        return distinctBy(actions.flat(), ({ title }) => title);
      }),
    );
    connection.onRequest('workbook/pictures', (document: TextDocumentIdentifier) =>
      this.about(document, ({ design }, { opinion }) => picturesOf(fileOf(document.uri), design, opinion?.comparison)),
    );
  }

  /** A refusal reaches the editor as its plain message. */
  private async about<Answer>(
    { uri }: TextDocumentIdentifier,
    answer: (sides: Sides, session: Session) => Answer | Promise<Answer>,
  ): Promise<Answer | null> {
    try {
      const session = this.sessionOf(uri);
      return session ? await answer(await session.sides(), session) : null;
    } catch (error) {
      const refusal = asInputError(error);
      throw refusal ? new ResponseError(LSPErrorCodes.RequestFailed, `${refusal.message} ${refusal.fix}`) : error;
    }
  }

  private aboutWord<Answer>(
    asked: TextDocumentPositionParams,
    answer: (word: Word, sides: Sides, session: Session) => Answer,
  ): Promise<Answer | null> {
    return this.about(asked.textDocument, (sides, session) => {
      const word = wordAt(cursorOf(asked), sides, session.names);
      return word ? answer(word, sides, session) : null;
    });
  }

  private sessionOf(uri: string): Session | undefined {
    const file = fileOf(uri);
    if (!DIAGRAM_FILE.test(file) && !TYPESCRIPT_FILE.test(file)) return undefined;
    const known = [...this.sessions.values()].find(
      ({ workspace: { submission } }) => submission && isInside(submission.folder, file),
    );
    const workspace = known?.workspace ?? unlessRefused(() => workAround(file)) ?? this.project;
    if (!workspace || (workspace.submission && isInside(workspace.submission.pictures, file))) return undefined;
    const listener = {
      onOpinion: (session: Session, opinion: Opinion): void => this.publish(session, opinion),
      onError: (error: unknown): void =>
        this.connection.console.error(error instanceof Error ? String(error.stack) : String(error)),
    };
    return remembered(this.sessions, workspace.design, () => new Session(workspace, this.pipeline, listener));
  }

  private publish(session: Session, opinion: Opinion): void {
    const problems = problemsOf(opinion, session.workspace).filter(
      ({ finding }) => !this.hasCompiler || finding.rule !== DOES_NOT_COMPILE,
    );
    const byFile = groupBy(problems, ({ span }) => span.file);
    const earlier = (this.problems.get(session) ?? []).map(({ span }) => span.file);
    this.problems.set(session, problems);
    for (const file of new Set([...earlier, ...byFile.keys(), ...session.lastEdited]))
      void this.connection.sendDiagnostics({
        uri: uriOf(file),
        diagnostics: (byFile.get(file) ?? []).map(diagnosticOf),
      });

    const { submission } = session.workspace;
    const { next, stages } = opinion;
    void this.connection.sendNotification('workbook/status', {
      folder: uriOf(submission?.folder ?? session.workspace.design),
      title: submission?.chapter.title,
      stages: (submission ? STAGES : []).map((name) => {
        const { status = 'waiting', summary = 'judged after a save' } = stages.find((each) => each.name === name) ?? {};
        return { name, status, summary };
      }),
      next: next && { message: next.message, fix: next.fix, uri: uriOf(next.file), line: next.line },
    });
  }
}

function workAround(file: string): Workspace | undefined {
  const root = nearestFolderWith(file, ['iterations']);
  if (!root) return undefined;
  const course = openCourse(root);
  const chapter = course.chapters.find((each) => isInside(workFolderOf(course, each), file));
  return chapter && workspaceOf(workOn(course, chapter));
}
