import { filesUnder } from '../../files/read.js';
import { liesOpenlyIn, listingOf } from '../course-files.js';
import { fileFold } from '../folds.js';
import { type Content, html, type Html } from '../html.js';
import type { Remark } from '../listing.js';
import type { Setting } from './setting.js';
import { signOf } from './tutor.js';

/** A submission's files. The student's lie open, to be printed. The reference's are folded. */
export function sourcePage({ rendered, sources, tutor }: Setting): Content {
  const { code, design, tests, side } = rendered.examination.submission;
  const remarksIn = (file: string): Remark[] =>
    (tutor?.findings ?? []).flatMap(({ message, question, ...place }, index) =>
      place.file === file ? { line: place.line, text: `${signOf(index)} ${message} ${question}` } : [],
    );
  const part = (title: string, folder: string): Html | false => {
    const folds = filesUnder(folder)
      .filter((file) => liesOpenlyIn(folder, file))
      .map((file) => fileFold(sources.nameOf(file), listingOf(file, remarksIn(file)), { isOpen: side === 'work' }));
    return (
      folds.length > 0 &&
      html`<section class="column">
        <h2>${title}</h2>
        ${folds}
      </section>`
    );
  };
  return [part('Code', code), part('Design', design), part('Tests', tests)];
}
