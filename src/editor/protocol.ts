// The workbook's own data, in the terms of the Language Server Protocol.
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  CodeActionKind,
  type CodeAction,
  type CompletionItem,
  CompletionItemKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Location,
  type Range,
  type TextDocumentPositionParams,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { readText } from '../files/read.js';
import { groupBy } from '../model/lists.js';
import type { Suggestion } from './completion.js';
import type { Edit, Span } from './edits.js';
import type { Problem } from './problems.js';
import type { QuickFix } from './quick-fixes.js';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
} as const;
const KINDS = {
  class: CompletionItemKind.Class,
  operation: CompletionItemKind.Method,
  attribute: CompletionItemKind.Field,
  object: CompletionItemKind.Variable,
  state: CompletionItemKind.EnumMember,
} as const;

/** It is empty for a text that is in no file. */
export function fileOf(uri: string): string {
  return uri.startsWith('file:') ? fileURLToPath(uri) : '';
}

export function uriOf(file: string): string {
  return pathToFileURL(file).href;
}

export function cursorOf({ textDocument, position }: TextDocumentPositionParams): Omit<Span, 'length'> {
  return { file: fileOf(textDocument.uri), line: position.line + 1, column: position.character };
}

export function rangeOf({ line, column, length }: Span): Range {
  return { start: { line: line - 1, character: column }, end: { line: line - 1, character: column + length } };
}

export function locationOf(span: Span): Location {
  return { uri: uriOf(span.file), range: rangeOf(span) };
}

/** Editors underline a hint, and leave it out of their list of problems. */
export function diagnosticOf({
  finding: { rule, severity, message, fix },
  span,
  isEcho,
  related,
}: Problem): Diagnostic {
  return {
    range: rangeOf(span),
    severity: isEcho ? DiagnosticSeverity.Hint : SEVERITIES[severity],
    source: 'workbook',
    code: rule,
    message: [message.replace(/(?<![.?!])$/, '.'), fix].filter(Boolean).join(' '),
    relatedInformation: related.map((each) => ({ location: locationOf(each.span), message: each.text })),
  };
}

export function completionOf({ name, kind, detail, note }: Suggestion): CompletionItem {
  return { label: name, kind: KINDS[kind], detail, documentation: note };
}

export function workspaceEditOf(edits: readonly Edit[]): WorkspaceEdit {
  const byFile = [...groupBy(edits, ({ file }) => uriOf(file))];
  return {
    changes: Object.fromEntries(
      byFile.map(([uri, own]) => [uri, own.map((each) => ({ range: rangeOf(each), newText: each.text }))]),
    ),
  };
}

export function codeActionOf({ title, edits = [], files }: QuickFix, problem: Problem): CodeAction {
  const action = { title, kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(problem)] };
  if (!files) return { ...action, edit: workspaceEditOf(edits) };
  const whole = [...files].map(([file, newText]) => {
    const isNew = !existsSync(file);
    const lines = isNew ? [''] : readText(file).split('\n');
    const end = { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 };
    const edit: TextEdit = { range: { start: { line: 0, character: 0 }, end }, newText };
    return { uri: uriOf(file), isNew, edit };
  });
  if (!whole.some(({ isNew }) => isNew))
    return { ...action, edit: { changes: Object.fromEntries(whole.map(({ uri, edit }) => [uri, [edit]])) } };
  const documentChanges = whole.flatMap(({ uri, isNew, edit }) => [
    ...(isNew ? [{ kind: 'create', uri } as const] : []),
    { textDocument: { uri, version: null }, edits: [edit] },
  ]);
  return { ...action, edit: { documentChanges } };
}
