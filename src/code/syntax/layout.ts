import type * as TS from 'typescript';
import { startWithDoc } from './comments.js';

const LEADING_SPACE = /^[ \t]*/;

/** The white space that starts the line on which a node starts. */
export function indentationOf(node: TS.Node): string {
  const { text } = node.getSourceFile();
  const start = node.getStart();
  return LEADING_SPACE.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
}

/** A declaration with its doc comment, moved to the left margin. */
export function textWithDoc(node: TS.Node): string {
  return dedented(node.getSourceFile().text.slice(startWithDoc(node), node.end), indentationOf(node));
}

export function dedented(text: string, margin: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
    .join('\n');
}

export function indented(text: string, margin: string): string {
  return text
    .split('\n')
    .map((line) => (line === '' ? line : margin + line))
    .join('\n');
}

/** A doc comment, on one line if its text is. Nothing in the text can end the comment early. */
export function docComment(text: string): string {
  const lines = text.replaceAll('*/', '*\\/').split(/\r\n?|[\n\u2028\u2029]/);
  if (lines.length === 1) return `/** ${lines[0]} */`;
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'].join('\n');
}

/** Code under its doc comment, if it has one. */
export function documented(note: string | undefined, code: string): string {
  return note?.trim() ? `${docComment(note.trim())}\n${code}` : code;
}
