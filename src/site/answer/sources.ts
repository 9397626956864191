import { dirname } from 'node:path';
import { isInside, portablePath } from '../../files/paths.js';
import type { Place } from '../../model/place.js';
import type { Answer } from '../../workbook/answer.js';
import type { Course } from '../../workbook/chapter/course.js';
import { liesOpenlyIn, quoted } from '../course-files.js';
import { embedded, html, type Html } from '../html.js';
import type { SourceFiles, Spot } from '../page-data.js';

/** The files that one page points into. Each is read when it is first mentioned, and travels with the page. */
export class Sources {
  readonly #texts = new Map<string, string | undefined>();
  /** The folder that holds the answer's design and code. */
  readonly #home: string;

  constructor(
    private readonly course: Course,
    answer: Answer,
  ) {
    this.#home = dirname(answer.code);
  }

  /** Undefined for a place that the page cannot show, such as a folder or a file outside the course. */
  spotOf({ file, line }: Place): Spot | undefined {
    if (!this.#texts.has(file)) this.#texts.set(file, this.#read(file));
    return this.#texts.get(file) === undefined ? undefined : { file: this.nameOf(file), line };
  }

  /** A path from the answer's folder or else from the course's, never one that tells of this machine. */
  nameOf(file: string): string {
    const folder = [this.#home, this.course.root].find((each) => isInside(each, file) && each !== file);
    return portablePath(folder ?? dirname(file), file);
  }

  /** `code/account.ts:12`, as a button that shows that line. */
  link(place: Place): Html {
    const spot = this.spotOf(place);
    if (!spot) return html`<code class="place">${this.nameOf(place.file)}</code>`;
    return html`<button class="place" data-file="${spot.file}" data-line="${spot.line}">
      ${spot.file}:${spot.line}
    </button>`;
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
