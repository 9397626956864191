import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { ROOT } from './binary.js';

/** The example files on a page of docs/: each fenced block that follows a line with only its name, in backticks. */
export function exampleFilesIn(page: string): Record<string, string> {
  const tokens = marked.lexer(readFileSync(join(ROOT, 'docs', page), 'utf8')).filter(({ type }) => type !== 'space');
  const files = tokens.flatMap((token, index) => {
    const name = /^`([^`]+)`$/.exec(tokens[index - 1]?.raw.trim() ?? '')?.[1];
    return token.type === 'code' && name ? [[name, `${token.text}\n`]] : [];
  });
  return Object.fromEntries(files);
}
