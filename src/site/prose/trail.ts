import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { exists, isInside, portablePath } from '../../files/paths.js';
import { readBytes } from '../../files/read.js';
import { chapterAddress, fileAddress, HOME, hrefBetween } from '../addresses.js';
import { apiFolderOf } from '../api-pages/subjects.js';
import { liesOpenlyIn, quoted } from '../course-files.js';
import { pagesFolderOf } from '../pages-folder.js';
import type { Links } from './markdown.js';

const OUTSIDE = /^(?:https?:\/\/|mailto:)/i;
const NOT_RELATIVE = /^(?:[a-z][a-z\d+.-]*:|[\\/])/i;
const PICTURE = /\.(?:svg|png|jpe?g|gif|webp)$/i;

/** Follows the links of Markdown files, and notes what must be written so that each leads somewhere. */
export class Trail {
  /** The files and folders that need a page, with its address. It grows while it is being gone through. */
  readonly steps = new Map<string, string>();
  /** Pictures from outside diagrams/, by the addresses of their copies. */
  readonly copies = new Map<string, Uint8Array>();

  constructor(private readonly course: Course) {
    for (const chapter of course.chapters) {
      const debrief = partOf(chapter, 'debrief');
      this.#add(partOf(chapter, 'lesson'), chapterAddress(chapter, 'lesson'));
      if (exists(debrief)) this.#add(debrief, chapterAddress(chapter, 'debrief'));
    }
  }

  /** Gives a file or folder a page, if it has none yet. */
  visit(path: string): string {
    return this.steps.get(path) ?? this.#add(path, fileAddress(portablePath(this.course.root, path)));
  }

  linksFrom(file: string, page: string): Links {
    const follow = (href: string, addressOf: (path: string) => string | undefined): string | undefined => {
      if (NOT_RELATIVE.test(href)) return undefined;
      const [path = '', anchor] = href.split('#');
      const address = addressOf(resolve(dirname(file), unescape(path)));
      return address && hrefBetween(page, address) + (anchor ? `#${anchor}` : '');
    };
    return {
      page: (href) => (OUTSIDE.test(href) || href.startsWith('#') ? href : follow(href, (path) => this.#pageFor(path))),
      picture: (href) => {
        const source = follow(href, (path) => this.#pictureAt(path));
        return source ? { source, svg: this.#svgAt(resolve(dirname(file), unescape(href))) } : undefined;
      },
    };
  }

  #add(path: string, address: string): string {
    this.steps.set(path, address);
    return address;
  }

  #pageFor(path: string): string | undefined {
    const { root, chapters } = this.course;
    if (path === root || path === join(root, 'iterations') || path === pagesFolderOf(this.course)) return HOME;
    const chapter = chapters.find(({ folder }) => folder === path);
    if (chapter) return chapterAddress(chapter, 'lesson');
    if (PICTURE.test(path)) return this.#pictureAt(path);
    return this.#mayShow(path) ? this.visit(path) : undefined;
  }

  #pictureAt(path: string): string | undefined {
    const pages = pagesFolderOf(this.course);
    if (!PICTURE.test(path)) return undefined;
    // A chapter's picture may be drawn later than its lesson is written.
    if (isInside(pages, path)) return portablePath(pages, path);
    if (!this.#mayShow(path) || !statSync(path).isFile()) return undefined;
    const address = `site/files/${portablePath(this.course.root, path)}`;
    this.copies.set(address, readBytes(path));
    return address;
  }

  /** A page says how large each drawing is, and so depends on it. */
  #svgAt(path: string): string | undefined {
    if (!/\.svg$/i.test(path)) return undefined;
    const quote = quoted(path);
    return 'text' in quote ? quote.text : undefined;
  }

  #mayShow(path: string): boolean {
    const { root } = this.course;
    const closed = [join(root, 'work'), apiFolderOf(this.course), join(pagesFolderOf(this.course), 'site')];
    if (!isInside(root, path) || closed.some((folder) => isInside(folder, path))) return false;
    return liesOpenlyIn(root, path);
  }
}
