import type * as TS from 'typescript';
import { ts } from '../typescript.js';

const DOC_OPENING = '/**';
const MARGIN = /^\s*\*? ?/;

/** The last doc comment before a node. One on the line of the token before counts too, as a parameter's may be. */
function docRangeOf(node: TS.Node): TS.CommentRange | undefined {
  const { text } = node.getSourceFile();
  const sameLine = ts.getTrailingCommentRanges(text, node.pos) ?? [];
  const above = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  return [...sameLine, ...above].findLast(({ pos }) => text.startsWith(DOC_OPENING, pos));
}

/** The words of a node's doc comment, without its stars. */
export function docOf(node: TS.Node): string | undefined {
  const range = docRangeOf(node);
  if (!range) return undefined;
  const lines = node
    .getSourceFile()
    .text.slice(range.pos + DOC_OPENING.length, range.end - '*/'.length)
    .split('\n');
  const text = lines.map((line, index) => (index === 0 ? line : line.replace(MARGIN, '')).trimEnd()).join('\n');
  return text.trim() || undefined;
}

/** Where a declaration starts, counting its doc comment. */
export function startWithDoc(node: TS.Node): number {
  return docRangeOf(node)?.pos ?? node.getStart();
}
