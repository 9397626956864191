// The pages may be published, so they quote a file only if it is plainly part of the course.
import { exists, isInside, portablePath, realPath } from '../files/paths.js';
import { readText } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { html, type Html } from './html.js';
import { fileListing, type Remark } from './listing.js';

/** Whether a path exists in a folder, with links followed, and is neither hidden nor an installed package's. */
export function liesOpenlyIn(folder: string, path: string): boolean {
  if (!exists(path) || !exists(folder)) return false;
  const [realFolder, real] = [realPath(folder), realPath(path)];
  const parts = portablePath(realFolder, real).split('/');
  return isInside(realFolder, real) && !parts.some((part) => part.startsWith('.') || part === 'node_modules');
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

export function listingOf(file: string, remarks: readonly Remark[] = []): Html {
  const quote = quoted(file);
  return 'text' in quote ? fileListing(file, quote.text, remarks) : html`<p class="notice">${quote.refusal}</p>`;
}
