import { existsSync } from 'node:fs';
import { type Chapter, partOf } from '../workbook/chapter/chapter.js';
import { type AnswerPage, answerAddress, chapterAddress, type ChapterPage, hrefBetween } from './addresses.js';
import { html, type Html } from './html.js';
import type { Side } from './page-data.js';

export const PAGE_NAMES: Readonly<Record<ChapterPage | AnswerPage, string>> = {
  lesson: 'Lesson',
  diagrams: 'Design and code',
  steps: 'Step through',
  changes: 'Changes',
  source: 'Source',
  debrief: 'Debrief',
};

export const SIDE_NAMES: Readonly<Record<Side, string>> = { work: 'My work', reference: 'Reference' };

const SIDES: readonly Side[] = ['work', 'reference'];

export function answerPagesOf(chapter: Chapter): AnswerPage[] {
  return chapter.follows ? ['diagrams', 'steps', 'changes', 'source'] : ['diagrams', 'steps', 'source'];
}

/** The top bar of a chapter's lesson or debrief. */
export function proseBar(chapter: Chapter, page: ChapterPage): Html {
  return tabs(chapterAddress(chapter, page), chapter, page, SIDES);
}

/** The top bar of an answer's page, with the switch to the same page of the other answer. */
export function answerBar(chapter: Chapter, side: Side, page: AnswerPage): Html {
  const from = answerAddress(chapter, side, page);
  const choices = SIDES.map((each) =>
    answerLink(from, { chapter, page, sides: [each] }, SIDE_NAMES[each], each === side),
  );
  return html`${tabs(from, chapter, page, [side])}
    <nav class="switch" aria-label="Whose answer" data-chapter="${chapter.name}" data-side="${side}">${choices}</nav>`;
}

interface Target {
  readonly chapter: Chapter;
  readonly page: AnswerPage;
  /** The answers that will do. Left out, either will. */
  readonly sides?: readonly Side[];
}

/** A link to a page that may not exist yet. The script gives it the address of one that does. */
export function answerLink(from: string, { chapter, page, sides = SIDES }: Target, text: string, isHere = false): Html {
  const addresses = sides.map((side) => html` data-${side}="${hrefBetween(from, answerAddress(chapter, side, page))}"`);
  return html`<a data-chapter="${chapter.name}" ${addresses} aria-current="${isHere ? 'page' : 'false'}">${text}</a>`;
}

function tabs(from: string, chapter: Chapter, here: ChapterPage | AnswerPage, sides: readonly Side[]): Html {
  const proseTab = (page: ChapterPage): Html => {
    const href = hrefBetween(from, chapterAddress(chapter, page));
    return html`<a href="${href}" aria-current="${page === here ? 'page' : 'false'}">${PAGE_NAMES[page]}</a>`;
  };
  const answerTab = (page: AnswerPage): Html =>
    answerLink(from, { chapter, page, sides }, PAGE_NAMES[page], page === here);
  return html`<span class="chapter-name">${chapter.title}</span>
    <nav class="tabs" aria-label="This chapter">
      ${proseTab('lesson')} ${answerPagesOf(chapter).map(answerTab)}
      ${existsSync(partOf(chapter, 'debrief')) && proseTab('debrief')}
    </nav>`;
}
