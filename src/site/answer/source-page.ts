import { filesUnder } from '../../files/read.js';
import { liesOpenlyIn, listingOf } from '../course-files.js';
import { fileFold } from '../folds.js';
import { type Content, html, type Html } from '../html.js';
import type { Setting } from './setting.js';

/** An answer's files. The student's lie open, to be printed. The reference's are folded. */
export function sourcePage({ exhibition, sources }: Setting): Content {
  const { code, design, tests, side } = exhibition.examination.answer;
  const part = (title: string, folder: string): Html | false => {
    const folds = filesUnder(folder)
      .filter((file) => liesOpenlyIn(folder, file))
      .map((file) => fileFold(sources.nameOf(file), listingOf(file), { isOpen: side === 'work' }));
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
