import { type Chapter, partOf } from '../course/chapter.js';
import { exists } from '../files/paths.js';
import { chapterAddress, type ChapterPage, hrefBetween, submissionAddress, type SubmissionPage } from './addresses.js';
import { html, type Html } from './html.js';
import { type Side, SIDES } from './page-data.js';

export const PAGE_NAMES: Readonly<Record<ChapterPage | SubmissionPage, string>> = {
  lesson: 'Lesson',
  diagrams: 'Design and code',
  steps: 'Step through',
  changes: 'Changes',
  source: 'Source',
  quiz: 'Quiz',
  debrief: 'Debrief',
};

export const SIDE_NAMES: Readonly<Record<Side, string>> = { work: 'My work', reference: 'Reference' };

export function submissionPagesOf(chapter: Chapter): SubmissionPage[] {
  return chapter.follows ? ['diagrams', 'steps', 'changes', 'source', 'quiz'] : ['diagrams', 'steps', 'source', 'quiz'];
}

/** The top bar of a chapter's lesson or debrief. */
export function proseBar(chapter: Chapter, page: ChapterPage): Html {
  return tabs(chapterAddress(chapter, page), chapter, page, SIDES);
}

/** The top bar of a submission's page, with the switch to the same page of the other submission. */
export function submissionBar(chapter: Chapter, side: Side, page: SubmissionPage): Html {
  const from = submissionAddress(chapter, side, page);
  const choices = SIDES.map((each) =>
    submissionLink(from, { chapter, page, sides: [each] }, SIDE_NAMES[each], each === side),
  );
  return html`${tabs(from, chapter, page, [side])}
    <nav class="switch row" aria-label="Whose answer" data-chapter="${chapter.name}" data-side="${side}">
      ${choices}
    </nav>`;
}

interface Target {
  readonly chapter: Chapter;
  readonly page: SubmissionPage;
  /** The submissions that will do. Left out, either will. */
  readonly sides?: readonly Side[];
}

/** A link to a page that may not exist yet. The script gives it the address of one that does. */
export function submissionLink(
  from: string,
  { chapter, page, sides = SIDES }: Target,
  text: string,
  isHere = false,
): Html {
  const addresses = sides.map(
    (side) => html` data-${side}="${hrefBetween(from, submissionAddress(chapter, side, page))}"`,
  );
  return html`<a data-chapter="${chapter.name}" ${addresses} aria-current="${isHere ? 'page' : 'false'}">${text}</a>`;
}

function tabs(from: string, chapter: Chapter, here: ChapterPage | SubmissionPage, sides: readonly Side[]): Html {
  const proseTab = (page: ChapterPage): Html => {
    const href = hrefBetween(from, chapterAddress(chapter, page));
    return html`<a href="${href}" aria-current="${page === here ? 'page' : 'false'}">${PAGE_NAMES[page]}</a>`;
  };
  const submissionTab = (page: SubmissionPage): Html =>
    submissionLink(from, { chapter, page, sides }, PAGE_NAMES[page], page === here);
  return html`<span class="chapter-name">${chapter.title}</span>
    <nav class="tabs row" aria-label="This chapter">
      ${proseTab('lesson')} ${submissionPagesOf(chapter).map(submissionTab)}
      ${exists(partOf(chapter, 'debrief')) && proseTab('debrief')}
    </nav>`;
}
