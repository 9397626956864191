import { basename } from 'node:path';
import type { Subject } from './typedoc-pages.js';

/** A page that links to each subject's pages, which lie in folders beside it. */
export function indexPage(subjects: readonly Subject[]): string {
  const items = subjects.map(
    ({ title, out }) => `<li><a href="${encodeURIComponent(basename(out))}/index.html">${asText(title)}</a></li>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>API pages</title>
<style>body { font: 1rem/1.8 system-ui, sans-serif; max-width: 40rem; margin: 3rem auto; padding: 0 1rem; }</style>
<main>
<h1>API pages</h1>
<p>The classes of each chapter's own solution, with their doc comments.</p>
<ul>
${items.join('\n')}
</ul>
</main>
</html>
`;
}

function asText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
