import type { FileSet } from '../files/write.js';
import type { Answer } from '../workbook/answer.js';
import type { Course } from '../workbook/chapter/course.js';
import type { Verdict } from '../workbook/check/judge.js';
import type { Exhibition } from '../workbook/gallery/gallery.js';
import { answerAddress, type AnswerPage } from './addresses.js';
import { changesPage } from './answer/changes-page.js';
import { diagramsPage } from './answer/diagrams-page.js';
import type { Setting } from './answer/setting.js';
import { sourcePage } from './answer/source-page.js';
import { Sources } from './answer/sources.js';
import { stepsPage } from './answer/steps-page.js';
import { answerBar, answerPagesOf, PAGE_NAMES, SIDE_NAMES } from './chapter-bar.js';
import { gate, withholdsDesign } from './folds.js';
import { type Content, html } from './html.js';
import { laidOut } from './layout.js';

const CONTENTS: Readonly<Record<AnswerPage, (setting: Setting) => Content>> = {
  diagrams: diagramsPage,
  steps: stepsPage,
  changes: changesPage,
  source: sourcePage,
};

/** The pages of one answer. Each holds its own pictures and source, and says nothing that depends on another answer. */
export function answerPages(course: Course, exhibition: Exhibition, verdict?: Verdict): FileSet {
  const { answer } = exhibition.examination;
  const { chapter, side } = answer;
  return new Map(
    answerPagesOf(chapter).map((page) => {
      const sources = new Sources(course, answer);
      const content = CONTENTS[page]({ exhibition, verdict, sources });
      const main = html`<div class="answer ${page}-page">
        <h1>${PAGE_NAMES[page]} <span class="whose">${chapter.title} · ${SIDE_NAMES[side]}</span></h1>
        ${guarded(answer, page, content)} ${sources.embed()}
      </div>`;
      const title = `${PAGE_NAMES[page]} · ${SIDE_NAMES[side]} · ${chapter.title}`;
      return laidOut({ address: answerAddress(chapter, side, page), title, bar: answerBar(chapter, side, page), main });
    }),
  );
}

/** The stepper shows code at every step. The other pages show none until a file is unfolded or a class is clicked. */
function guarded({ chapter, side }: Answer, page: AnswerPage, content: Content): Content {
  if (side === 'work') return content;
  if (withholdsDesign(chapter)) return gate(chapter, 'design', content);
  return page === 'steps' ? gate(chapter, 'code', content) : content;
}
