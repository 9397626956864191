import { Marked, Renderer, type RendererObject, type TokenizerObject } from 'marked';
import { frame } from '../frame.js';
import { html, Html } from '../html.js';
import { withWholeFlags } from '../flags.js';
import { linesOf, listing } from '../listing.js';
import { Folding } from './folding.js';

/** Where the links and pictures of one page lead. Undefined is nowhere that the pages can show. */
export interface Links {
  page(href: string): string | undefined;
  picture(href: string): { readonly source: string; readonly svg?: string } | undefined;
}

export interface Heading {
  readonly depth: number;
  readonly id: string;
  readonly text: string;
}

export interface Prose {
  readonly body: Html;
  readonly headings: readonly Heading[];
}

/** Of raw HTML, marked is left to read comments alone (`false` means "as usual"). Any other tag is then plain text. */
const COMMENTS_ONLY: TokenizerObject = {
  html: (source) => (source.trimStart().startsWith('<!--') ? false : undefined),
  tag: (source) => (source.startsWith('<!--') ? false : undefined),
};

const NOT_IN_AN_ANCHOR = /[^\p{L}\p{M}\p{N}_ -]/gu;

/** Markdown as GitHub shows it, with the same anchors, but with no HTML of the author's except folds. */
export function renderMarkdown(text: string, links: Links): Prose {
  const headings: Heading[] = [];
  const folding = new Folding();
  const renderer = { ...blockRenderer(headings), ...linkRenderer(links) };
  const marked = new Marked({ tokenizer: COMMENTS_ONLY, extensions: [folding.extension], renderer });
  return { body: new Html(marked.parse(text, { async: false }) + folding.unclosed), headings };
}

function blockRenderer(headings: Heading[]): RendererObject {
  return {
    html: () => '',
    code: ({ text, lang = '' }) => listing(lang, linesOf(text)).markup,
    codespan: ({ text }) => html`<code>${withWholeFlags(text)}</code>`.markup,
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    heading({ depth, tokens }) {
      const text = this.parser.parseInline(tokens, this.parser.textRenderer);
      const id = anchorFor(text, headings);
      headings.push({ depth, id, text });
      return html`<h${depth} id="${id}">${new Html(this.parser.parseInline(tokens))}</h${depth}>`.markup;
    },
    table(token) {
      return html`<div class="table" tabindex="0">${new Html(Renderer.prototype.table.call(this, token))}</div>`.markup;
    },
    // A header cell with nothing in it heads nothing.
    tablecell: ({ header, text }) => (header && text === '' ? '<td></td>' : false),
  };
}

function linkRenderer(links: Links): RendererObject {
  return {
    link({ href, tokens }) {
      const [target, text] = [links.page(href), new Html(this.parser.parseInline(tokens))];
      return (target === undefined ? deadEnd(text, href) : html`<a href="${target}">${text}</a>`).markup;
    },
    image({ href, text }) {
      const picture = links.picture(href);
      return (picture ? enlargeable(picture.source, text, picture.svg) : deadEnd(html`${text}`, href)).markup;
    },
  };
}

/** A diagram scrolls in its frame rather than shrinks. Any other picture fits the text's width. */
function enlargeable(source: string, text: string, svg: string | undefined): Html {
  const image = html`<img class="${source.endsWith('.svg') && 'drawing'}" src="${source}" alt="${text}" />`;
  return html`<span class="picture"
    >${frame(svg, text, image)}<button aria-label="Enlarge: ${text}">Enlarge</button></span
  >`;
}

function deadEnd(text: Html, href: string): Html {
  return html`${text} <span class="quiet">(not in these pages: <code>${href}</code>)</span>`;
}

function anchorFor(text: string, earlier: readonly Heading[]): string {
  const wanted = text.toLowerCase().replace(NOT_IN_AN_ANCHOR, '').replaceAll(' ', '-');
  let anchor = wanted;
  for (let count = 1; earlier.some(({ id }) => id === anchor); count++) anchor = `${wanted}-${count}`;
  return anchor;
}
