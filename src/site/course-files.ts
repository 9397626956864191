// The pages may be published, so they quote a file only if it is plainly part of the course.
import { existsSync, realpathSync } from 'node:fs';
import { isInside, portablePath } from '../files/paths.js';
import { readText } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { html, type Html } from './html.js';
import { fileListing } from './listing.js';

/** Whether a path exists in a folder, with links followed, and is neither hidden nor an installed package's. */
export function liesOpenlyIn(folder: string, path: string): boolean {
  if (!existsSync(path) || !existsSync(folder)) return false;
  const [realFolder, realPath] = [realpathSync(folder), realpathSync(path)];
  const parts = portablePath(realFolder, realPath).split('/');
  return isInside(realFolder, realPath) && !parts.some((part) => part.startsWith('.') || part === 'node_modules');
}

/** A file's text, or the reason why it cannot be shown. */
export function quoted(file: string): { readonly text: string } | { readonly refusal: string } {
  try {
    return { text: readText(file) };
  } catch (error) {
    const refusal = asInputError(error)?.message;
    if (refusal === undefined) throw error;
    return { refusal };
  }
}

export function listingOf(file: string): Html {
  const quote = quoted(file);
  return 'text' in quote ? fileListing(file, quote.text) : html`<p class="notice">${quote.refusal}</p>`;
}
