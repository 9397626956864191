// Source text as numbered lines. The page's script colours them.
import { html, type Html } from './html.js';

export interface Line {
  readonly text: string;
  readonly number?: number;
  readonly change?: 'added' | 'removed' | 'skipped';
  readonly remarks?: readonly Remark[];
}

/** Words that stand under a line. */
export interface Remark {
  readonly line: number;
  readonly text: string;
  readonly isError?: boolean;
}

/** @param language A file's extension or the word after a fence, such as `ts`. */
export function listing(language: string, lines: readonly Line[]): Html {
  const isNumbered = lines.some(({ number }) => number !== undefined);
  return html`<pre
    class="listing ${isNumbered && 'numbered'}"
    data-language="${language}"
    tabindex="0"
  ><code>${lines.map(lineOf)}</code></pre>`;
}

/** A whole file. */
export function fileListing(name: string, text: string, remarks: readonly Remark[] = []): Html {
  const lines = linesOf(text).map((line, index) => ({
    ...line,
    number: index + 1,
    remarks: remarks.filter((each) => each.line === index + 1),
  }));
  return listing(name.slice(name.lastIndexOf('.') + 1), lines);
}

export function linesOf(text: string): Line[] {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => ({ text: line }));
}

function lineOf({ text, number, change, remarks = [] }: Line): Html {
  if (change === 'added') return html`<ins class="line" data-number="${number}">${text}</ins>`;
  if (change === 'removed') return html`<del class="line">${text}</del>`;
  if (change === 'skipped') return html`<span class="skipped">${text}</span>`;
  const under = remarks.map(
    (remark) => html`<span class="remark ${remark.isError && 'error'}" role="note">${remark.text}</span>`,
  );
  return html`<span class="line" data-number="${number}">${text}</span>${under}`;
}
