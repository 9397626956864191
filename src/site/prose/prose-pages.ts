import { statSync } from 'node:fs';
import { type Chapter, type Part, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { isInside, portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { counted } from '../../model/words.js';
import { chapterAddress, hrefBetween } from '../addresses.js';
import { PAGE_NAMES, proseBar } from '../chapter-bar.js';
import { liesOpenlyIn, listingOf, quoted } from '../course-files.js';
import { fileFold, gate, withholdsDesign } from '../folds.js';
import { html, type Html } from '../html.js';
import { laidOut, type Page } from '../layout.js';
import { type ManualPage, titleOf } from './manual.js';
import { type Heading, renderMarkdown } from './markdown.js';
import { Trail } from './trail.js';

const MOST_FILES = 100;
const FEWEST_HEADINGS_LISTED = 3;

/** The parts of a chapter that show its design. */
const TELLING: readonly Part[] = ['design', 'solution', 'stubs', 'unitTests', 'alternative', 'hints'];

/** The lessons, the debriefs, the manual, and a page for each file or folder that they link to. */
export function prosePages(course: Course, manual: readonly ManualPage[]): FileSet {
  const trail = new Trail(course);
  for (const { file } of manual) trail.visit(file);
  const pages: [string, string][] = [];
  for (const [path, address] of trail.steps) pages.push(laidOut({ address, ...pageFor(course, path, address, trail) }));
  return new Map<string, string | Uint8Array>([...pages, ...trail.copies]);
}

function pageFor(course: Course, path: string, address: string, trail: Trail): Omit<Page, 'address'> {
  const chapter = course.chapters.findLast(({ folder }) => isInside(folder, path));
  if (chapter && path === partOf(chapter, 'lesson')) {
    return {
      title: chapter.title,
      bar: proseBar(chapter, 'lesson'),
      main: [article(path, address, trail, chapter), neighbours(course, chapter, address)],
    };
  }
  if (chapter && path === partOf(chapter, 'debrief')) {
    const title = `${chapter.title}: ${PAGE_NAMES.debrief}`;
    return {
      title,
      bar: proseBar(chapter, 'debrief'),
      main: gated(title, chapter, 'design', article(path, address, trail)),
    };
  }
  const isProse = path.endsWith('.md');
  const title = isProse ? titleOf(path) : portablePath(course.root, path);
  const content = isProse ? article(path, address, trail) : filesAt(course, path);
  const spoils = chapter && spoiledBy(path, chapter);
  return { title, main: chapter && spoils ? gated(title, chapter, spoils, content) : content };
}

function neighbours({ chapters }: Course, chapter: Chapter, address: string): Html {
  const link = (word: string, step: number): Html | undefined => {
    const other = chapters[chapters.indexOf(chapter) + step];
    return (
      other && html`<a href="${hrefBetween(address, chapterAddress(other, 'lesson'))}">${word}: ${other.title}</a>`
    );
  };
  return html`<nav class="neighbours row" aria-label="Other chapters">
    <span>${link('Previous', -1)}</span> ${link('Next', 1)}
  </nav>`;
}

function spoiledBy(path: string, chapter: Chapter): 'design' | 'code' | undefined {
  const overlaps = (part: Part): boolean =>
    isInside(partOf(chapter, part), path) || isInside(path, partOf(chapter, part));
  if (withholdsDesign(chapter)) return TELLING.some(overlaps) ? 'design' : undefined;
  return overlaps('solution') ? 'code' : undefined;
}

/** The content has a heading of its own, which is out of sight while the gate is shut. */
function gated(title: string, chapter: Chapter, spoils: 'design' | 'code', content: Html): Html {
  return html`<div class="column">
    <h1 class="stand-in">${title}</h1>
    ${gate(chapter, spoils, content)}
  </div>`;
}

/** @param chapter The chapter whose lesson it is. Its manifest stands in for a lesson that cannot be read. */
function article(file: string, address: string, trail: Trail, chapter?: Chapter): Html {
  const quote = quoted(file);
  if ('refusal' in quote) {
    return html`<article class="prose">
      <h1>${chapter?.title ?? titleOf(file)}</h1>
      <p>${chapter?.summary}</p>
      <p class="notice">${titleOf(file)} cannot be shown. ${quote.refusal}</p>
    </article>`;
  }
  const { body, headings } = renderMarkdown(quote.text, trail.linksFrom(file, address));
  return html`<div class="reading">
    <article class="prose">${body}</article>
    ${contents(headings)}
  </div>`;
}

function contents(headings: readonly Heading[]): Html | false {
  const links = headings
    .filter(({ depth }) => depth === 2 || depth === 3)
    .map(({ depth, id, text }) => html`<a class="depth-${depth}" href="#${id}">${text}</a>`);
  return links.length >= FEWEST_HEADINGS_LISTED && html`<nav class="contents" aria-label="On this page">${links}</nav>`;
}

/** A file, or the files in a folder, each folded under its name. */
function filesAt({ root }: Course, path: string): Html {
  const isFolder = statSync(path).isDirectory();
  const files = isFolder ? filesUnder(path).filter((file) => liesOpenlyIn(root, file)) : [path];
  const folds = files
    .slice(0, MOST_FILES)
    .map((file) => fileFold(portablePath(isFolder ? path : root, file), listingOf(file), { isOpen: !isFolder }));
  const more = files.length - folds.length;
  return html`<div class="column">
    <h1 class="path">${portablePath(root, path)}</h1>
    ${folds} ${more > 0 && html`<p class="notice">This page leaves out ${counted(more, 'more file')}.</p>`}
  </div>`;
}
