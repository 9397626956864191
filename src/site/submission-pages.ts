import { statSync } from 'node:fs';
import type { Course } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import { isInside } from '../files/paths.js';
import type { FileSet } from '../files/write.js';
import type { Examination } from '../judge/evidence.js';
import type { Verdict } from '../judge/stages/verdict.js';
import type { TutorReport } from '../judge/tutor-report.js';
import { counted } from '../model/words.js';
import { graphviz as loadGraphviz } from '../render/engine/graphviz.js';
import { submissionAddress, type SubmissionPage, workPagesAddress } from './addresses.js';
import { PAGE_NAMES, SIDE_NAMES, submissionBar, submissionPagesOf } from './chapter-bar.js';
import { gate, withholdsDesign } from './folds.js';
import { type Content, html, type Html } from './html.js';
import { laidOut } from './layout.js';
import type { RenderedDiagrams } from './pictures/diagram-plan.js';
import { changesPage } from './submission/changes-page.js';
import { diagramsPage } from './submission/diagrams-page.js';
import { quizPage } from './submission/quiz-page.js';
import type { Setting } from './submission/setting.js';
import { sourcePage } from './submission/source-page.js';
import { Sources } from './submission/sources.js';
import { stepsPage } from './submission/steps-page.js';
import { versionAttributes } from './work-version.js';

const CONTENTS: Readonly<Record<SubmissionPage, (setting: Setting) => Content>> = {
  diagrams: diagramsPage,
  steps: stepsPage,
  changes: changesPage,
  source: sourcePage,
  quiz: quizPage,
};

/** The pages of one submission. Each holds its own pictures and source, and says nothing that depends on another one. */
export async function submissionPages(
  course: Course,
  rendered: RenderedDiagrams,
  verdict?: Verdict,
  tutor?: TutorReport,
): Promise<FileSet> {
  const graphviz = await loadGraphviz();
  const { submission } = rendered.examination;
  const { chapter, side } = submission;
  const version = versionAttributes(submission);
  const pages = new Map(
    submissionPagesOf(chapter).map((page) => {
      const sources = new Sources(course, submission);
      const content = CONTENTS[page]({ rendered, verdict, tutor, sources, graphviz });
      const main = html`<div class="submission ${page}-page" ${version}>
        ${pageHeading(PAGE_NAMES[page], rendered.examination)}
        ${page !== 'diagrams' && (codeNotice(rendered.examination, sources) || testsNotice(verdict))}
        ${guarded(submission, page, content)} ${sources.embed()}
      </div>`;
      const title = `${PAGE_NAMES[page]} · ${SIDE_NAMES[side]} · ${chapter.title}`;
      return laidOut({
        address: submissionAddress(chapter, side, page),
        title,
        bar: submissionBar(chapter, side, page),
        main,
      });
    }),
  );
  return side === 'work' ? pages.set(`${workPagesAddress(chapter.name)}/.gitignore`, '*\n') : pages;
}

/** Code with a type error still runs, and the pages would otherwise show it as if all were well. */
function codeNotice({ code: { problems }, runs }: Examination, sources: Sources): Content {
  const first = problems[0] ?? runs.find(({ failure }) => failure?.kind === 'does-not-load')?.failure;
  if (!first) return false;
  const trouble = problems.length > 0 ? `has ${counted(problems.length, 'error')}` : 'does not load';
  return html`<p class="notice code-notice">
    <strong>The code ${trouble}.</strong> ${first.message} ${sources.link(first)}
  </p>`;
}

/** A run can be stepped through although what it does is wrong. */
function testsNotice(verdict: Verdict | undefined): Content {
  const failing = verdict?.stages.find(
    ({ name, status }) => ['tests', 'behaviour'].includes(name) && status === 'failing',
  );
  return (
    failing &&
    html`<p class="notice tests-notice">
      <strong>The ${failing.name} stage fails:</strong> ${failing.summary}.
      <a href="diagrams.html">See what to do next</a>
    </p>`
  );
}

/** The stepper shows code at every step. The other pages show none until a file is unfolded or a class is clicked. */
function guarded({ chapter, side }: Submission, page: SubmissionPage, content: Content): Content {
  if (side === 'work') return content;
  if (withholdsDesign(chapter)) return gate(chapter, 'design', content);
  return page === 'steps' || page === 'quiz' ? gate(chapter, 'code', content) : content;
}

/** A page's title, its Print button, and the line that says on paper whose work it is, and of when. */
function pageHeading(title: string, examination: Examination): Html {
  const { chapter, side } = examination.submission;
  const saved = side === 'work' && lastSaved(examination);
  const whose = side === 'work' ? html`The work of <strong class="author"></strong>.` : 'The reference answer.';
  return html`<div class="page-heading row">
      <h1>${title} <span class="whose">${chapter.title} · ${SIDE_NAMES[side]}</span></h1>
      ${side === 'work' && html`<input class="author-name" autocomplete="name" aria-label="Your name, for the print" placeholder="Your name, for the print" />`}
      <button data-print>Print</button>
    </div>
    <p class="byline">
      ${whose} ${saved && html`Last saved <time datetime="${saved}">${saved}</time>.`} Printed
      <time class="now"></time>.
    </p>`;
}

function lastSaved({ design, code, submission }: Examination): string | false {
  const own = [...design.files, ...code.files].filter((file) => isInside(submission.folder, file));
  const times = own.flatMap((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? []);
  return times.length > 0 && new Date(Math.max(...times)).toISOString();
}
