// The only HTML that a lesson may hold: <details> and <summary>, to fold a solution away.
import type { TokenizerAndRendererExtension, Tokens } from 'marked';

const OPENING = '(?<opening><details(?<open> open)?>)';
const SUMMARY = '<summary>(?<summary>[^\\n]*?)</summary>';
const CLOSING = '(?<closing></details>)';
const TAG = new RegExp(`^ {0,3}(?:${OPENING}|${SUMMARY}|${CLOSING})\\n*`);

/** Writes the tags afresh and keeps them in balance, so that a stray one cannot end a fold around the whole page. */
export class Folding {
  #depth = 0;

  readonly extension: TokenizerAndRendererExtension;

  constructor() {
    const tagFor = (token: Tokens.Generic): string => this.#tagFor(token);
    this.extension = {
      name: 'fold',
      level: 'block',
      tokenizer(source) {
        const match = TAG.exec(source);
        if (!match?.groups) return undefined;
        const { summary, ...tag } = match.groups;
        return {
          type: 'fold',
          raw: match[0],
          ...tag,
          tokens: summary === undefined ? undefined : this.lexer.inline(summary),
        };
      },
      renderer(token) {
        return token.tokens ? `<summary>${this.parser.parseInline(token.tokens)}</summary>` : tagFor(token);
      },
    };
  }

  /** The end tags that the text left out. */
  get unclosed(): string {
    return '</details>'.repeat(this.#depth);
  }

  #tagFor({ opening, open }: Tokens.Generic): string {
    if (opening) {
      this.#depth++;
      return open ? '<details open>' : '<details>';
    }
    if (this.#depth === 0) return '';
    this.#depth--;
    return '</details>';
  }
}
