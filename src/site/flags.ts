import { type Content, html } from './html.js';

const FLAG = /(?<![\w-])(--?[a-z][\w-]*)/i;

/** Text in which no line can end inside a flag such as `--design-only`, as a browser would have it at each hyphen. */
export function withWholeFlags(text: string): Content {
  return text.split(FLAG).map((piece, index) => (index % 2 === 1 ? html`<span class="flag">${piece}</span>` : piece));
}
