import { dirname, join } from 'node:path';
import type { Course } from '../../course/course.js';
import type { Submission } from '../../course/submission.js';
import { exists, isInside, portablePath } from '../../files/paths.js';
import type { Place } from '../../model/place.js';
import { fileAddress, hrefBetween, submissionAddress } from '../addresses.js';
import { liesOpenlyIn, quoted } from '../course-files.js';
import { embedded, html, type Html } from '../html.js';
import type { SourceFiles, SourceLink } from '../page-data.js';

/** The files that one page points into. Each is read when it is first mentioned, and travels with the page. */
export class Sources {
  readonly #texts = new Map<string, string | undefined>();
  /** The folder that holds the submission's design and code. */
  readonly #home: string;

  constructor(
    private readonly course: Course,
    private readonly submission: Submission,
  ) {
    this.#home = dirname(submission.code);
  }

  /** Undefined for a place that the page cannot show, such as a folder or a file outside the course. */
  sourceLinkOf({ file, line }: Place): SourceLink | undefined {
    if (!this.#texts.has(file)) this.#texts.set(file, this.#read(file));
    return this.#texts.get(file) === undefined ? undefined : { file: this.nameOf(file), line };
  }

  /** A path from the submission's folder or else from the course's, never one that tells of this machine. */
  nameOf(file: string): string {
    const folder = [this.#home, this.course.root].find((each) => isInside(each, file) && each !== file);
    return portablePath(folder ?? dirname(file), file);
  }

  /** `code/account.ts:12`, as a button that shows that line. */
  link(place: Place): Html {
    const link = this.sourceLinkOf(place);
    if (!link) return html`<code class="place">${this.nameOf(place.file)}</code>`;
    return html`<button class="place" data-file="${link.file}" data-line="${link.line}">
      ${link.file}:${link.line}
    </button>`;
  }

  /** Words that lead to a section of the manual, if this course has that page. */
  manualLink(path: string, section: string): Html {
    const from = submissionAddress(this.submission.chapter, this.submission.side, 'diagrams');
    const href = `${hrefBetween(from, fileAddress(path))}#${section.toLowerCase().replaceAll(' ', '-')}`;
    return exists(join(this.course.root, path)) ? html`<a href="${href}">${section}</a>` : html`${section}`;
  }

  /** The attributes that make an element open a line or, given both, the design's line beside the code's. */
  opens(...places: readonly (Place | undefined)[]): Html {
    const [first, second] = places.flatMap((place) => (place && this.sourceLinkOf(place)) ?? []);
    return html`${first && html`data-file="${first.file}" data-line="${first.line}"`}
    ${second && html`data-code-file="${second.file}" data-code-line="${second.line}"`}`;
  }

  /** The files mentioned so far, for the page's script. */
  embed(): Html {
    const files: SourceFiles = [...this.#texts].flatMap(([file, text]) =>
      text === undefined ? [] : [[this.nameOf(file), text] as const],
    );
    return embedded('sources', files);
  }

  #read(file: string): string | undefined {
    if (![this.#home, this.course.root].some((folder) => liesOpenlyIn(folder, file))) return undefined;
    const quote = quoted(file);
    return 'text' in quote ? quote.text : undefined;
  }
}
