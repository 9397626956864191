import type { LanguageFn } from 'highlight.js';
import hljs from 'highlight.js/lib/core';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import { html, type Html } from '../html.js';
import { all, fill } from './dom.js';

/** A longer text is left plain, so that the page stays quick. */
const MOST_CHARACTERS = 200_000;

const plantUml: LanguageFn = ({ COMMENT, QUOTE_STRING_MODE }) => ({
  aliases: ['puml'],
  contains: [
    COMMENT(/^[ \t]*'/, /$/),
    COMMENT(/\/'/, /'\//),
    { ...QUOTE_STRING_MODE, end: /"|$/, illegal: undefined },
    { scope: 'meta', match: /^[ \t]*[@!]\w+/ },
    { scope: 'keyword', match: /^[ \t]*(?:abstract class|actor|class|enum|interface|participant|state|title)\b/ },
    { scope: 'keyword', match: /^[ \t]*(?:(?:de)?activate|alt|create|destroy|else|end|loop|note|opt|ref|return)\b/ },
  ],
});

hljs.registerLanguage('typescript', typescript);
hljs.registerLanguage('json', json);
hljs.registerLanguage('plantuml', plantUml);

/** Colours the listings in part of the page. */
export function highlightListings(within: ParentNode): void {
  for (const listing of all('.listing', within)) {
    const { language = '' } = listing.dataset;
    const lines = all('.line', listing);
    const text = lines.map((line) => line.textContent).join('\n');
    if (!hljs.getLanguage(language) || text.length > MOST_CHARACTERS) continue;
    const coloured = colouredLines(text, language);
    lines.forEach((line, index) => fill(line, coloured[index]));
  }
}

/** A comment may span lines, so the whole text is coloured at once and then cut up. */
function colouredLines(text: string, language: string): Html[][] {
  const template = document.createElement('template');
  template.innerHTML = hljs.highlight(text, { language, ignoreIllegals: true }).value;
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const lines: Html[][] = [[]];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const scope = node.parentElement?.className;
    for (const [index, piece] of (node.textContent ?? '').split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(scope ? html`<span class="${scope}">${piece}</span>` : html`${piece}`);
    }
  }
  return lines;
}
