import { createHash } from 'node:crypto';
import { bundle } from '../../site/assets.js';
import { type Content, html, Html } from '../../site/html.js';

/** It runs no script but its own, and loads nothing, whatever a student wrote. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

let styles: Promise<string> | undefined;

/** A page that needs no other file, so that it can be sent or printed as it is. */
export async function standalonePage(title: string, main: Content, scriptFile?: string): Promise<string> {
  styles ??= bundle('site/styles/report.css');
  const sheet = new Html(`<style>${await styles}</style>`);
  const script = scriptFile && (await bundle(scriptFile));
  const policy = script
    ? `${POLICY}; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`
    : POLICY;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${sheet}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${main}
        </main>
        ${script && new Html(`<script>${script}</script>`)}
      </body>
    </html>`;
  return `${page.markup}\n`;
}
