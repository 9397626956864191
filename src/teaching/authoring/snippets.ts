// Code in a lesson is taken from the source, so that it cannot drift.
import { dirname, resolve } from 'node:path';
import { snippetOf } from '../../code/snippet.js';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';
import type { Place } from '../../model/place.js';

const MARKER = String.raw`^<!-- snippet: (?<path>[^#\n]+?)(?:#(?<member>\S+))? -->\n+`;
const OPENING = '(?<opening>(?<fence>```+)[^\\n]*\\n)';
const UP_TO_CLOSING = String.raw`[^]*?^\k<fence>$`;
const SNIPPET = new RegExp(`(?<marker>${MARKER})${OPENING}${UP_TO_CLOSING}`, 'gm');
const ANY_MARKER = /^[ \t]*<!-- snippet:/gm;

/** A Markdown file's text, with the block after each `<!-- snippet: file.ts#Class.member -->` filled from that source. */
export function withFreshSnippets(file: string): string {
  const text = readText(file);
  const lineAt = (index: number): number => text.slice(0, index).split('\n').length;
  const snippets = [...text.matchAll(SNIPPET)];
  const stray = [...text.matchAll(ANY_MARKER)].find(({ index }) => !snippets.some((each) => each.index === index));
  if (stray) {
    const fix = 'Start it in the first column, and put a fenced block on the next line.';
    throw new InputError('This snippet marker has no block to fill.', fix, { file, line: lineAt(stray.index) });
  }
  return snippets.reduceRight((filled, { 0: whole, index, groups = {} }) => {
    const { marker, opening, fence, path = '', member } = groups;
    const code = codeOf(resolve(dirname(file), path), member, { file, line: lineAt(index) });
    return `${filled.slice(0, index)}${marker}${opening}${code.trimEnd()}\n${fence}${filled.slice(index + whole.length)}`;
  }, text);
}

function codeOf(source: string, member: string | undefined, at: Place): string {
  if (!exists(source)) throw new InputError("This snippet's file does not exist.", 'Give its path from this page.', at);
  try {
    return source.endsWith('.ts') ? snippetOf(source, member) : readText(source);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, error.fix, at) : error;
  }
}
