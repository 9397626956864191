import { FACTS_SCRIPT, HOME, hrefBetween, SCRIPT, STYLES } from './addresses.js';
import { type Content, html } from './html.js';

export const SITE_NAME = 'Object-oriented design workbook';

/** Nothing loads from another host, and no script runs but the site's own. Pictures carry their styles inline. */
export const POLICY: string = [
  "default-src 'none'",
  "script-src 'self' file:",
  "style-src 'self' file: 'unsafe-inline'",
  "img-src 'self' file: data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** A class box, as the icon of the tab. Without one, a browser asks the server for a file that is not there. */
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M2 2h12v12H2zM2 6h12M2 10h12" fill="#fff" stroke="#1f5f8b" stroke-width="1.6"/></svg>',
)}`;

export interface Page {
  readonly address: string;
  readonly title: string;
  /** What stands in the top bar after the link home. */
  readonly bar?: Content;
  readonly main: Content;
}

/** A whole page, with its address. */
export function laidOut({ address, title, bar, main }: Page): [address: string, text: string] {
  const to = (target: string): string => hrefBetween(address, target);
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <title>${title}</title>
        <link rel="icon" href="${ICON}" />
        <link rel="stylesheet" href="${to(STYLES)}" />
        <script defer src="${to(FACTS_SCRIPT)}"></script>
        <script defer src="${to(SCRIPT)}"></script>
      </head>
      <body>
        <header class="bar row">
          <a class="skip" href="#page-content">Skip to the content</a>
          <a class="home" href="${to(HOME)}">Workbook</a>
          ${bar}
          <p class="out-of-date" role="status"></p>
        </header>
        <main id="page-content">
          <noscript><p class="notice">The tabs, the stepper and the source links need JavaScript.</p></noscript>
          ${main}
        </main>
      </body>
    </html>`;
  return [address, `${page.markup}\n`];
}
