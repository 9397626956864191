import { filesUnder } from '../../files/read.js';
import { liesOpenlyIn, listingOf } from '../course-files.js';
import { fileFold, fileId } from '../folds.js';
import { type Content, html, type Html } from '../html.js';
import type { Remark } from '../listing.js';
import type { Setting } from './setting.js';
import { signOf } from './tutor.js';

/** A submission's files. The student's lie open, to be printed. The reference's are folded. */
export function sourcePage({ rendered, sources, tutor }: Setting): Content {
  const { code, design, tests, side } = rendered.examination.submission;
  const remarks = [
    ...rendered.examination.code.problems.map(({ file, line, message }) => ({
      file,
      line,
      text: `✗ ${message}`,
      isError: true,
    })),
    ...(tutor?.findings ?? []).map(({ file, line, message, question }, index) => ({
      file,
      line,
      text: `${signOf(index)} ${message} ${question}`,
    })),
  ];
  const remarksIn = (file: string): Remark[] => remarks.filter((each) => each.file === file);
  const filesIn = (folder: string): string[] => filesUnder(folder).filter((file) => liesOpenlyIn(folder, file));
  const part = (title: string, folder: string): Html | false => {
    const folds = filesIn(folder).map((file) =>
      fileFold(sources.nameOf(file), listingOf(file, remarksIn(file)), { isOpen: side === 'work' }),
    );
    return (
      folds.length > 0 &&
      html`<h2>${title}</h2>
        ${folds}`
    );
  };
  const links = [code, design, tests].flatMap(filesIn).map((file) => {
    const name = sources.nameOf(file);
    return html`<a href="#${fileId(name)}">${remarksIn(file).some(({ isError }) => isError) && '✗ '}${name}</a>`;
  });
  return html`<div class="reading">
    <section class="files">${part('Code', code)} ${part('Design', design)} ${part('Tests', tests)}</section>
    <nav class="contents" aria-label="Files">${links}</nav>
  </div>`;
}
