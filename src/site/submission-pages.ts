import type { Course } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import type { FileSet } from '../files/write.js';
import type { Examination } from '../judge/evidence.js';
import type { Verdict } from '../judge/stages/verdict.js';
import type { TutorReport } from '../judge/tutor-report.js';
import { counted } from '../model/words.js';
import { submissionAddress, type SubmissionPage } from './addresses.js';
import { PAGE_NAMES, SIDE_NAMES, submissionBar, submissionPagesOf } from './chapter-bar.js';
import { gate, withholdsDesign } from './folds.js';
import { type Content, html } from './html.js';
import { laidOut } from './layout.js';
import type { RenderedDiagrams } from './pictures/diagram-plan.js';
import { changesPage } from './submission/changes-page.js';
import { diagramsPage } from './submission/diagrams-page.js';
import { pageHeading } from './submission/page-heading.js';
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
};

/** The pages of one submission. Each holds its own pictures and source, and says nothing that depends on another one. */
export function submissionPages(
  course: Course,
  rendered: RenderedDiagrams,
  verdict?: Verdict,
  tutor?: TutorReport,
): FileSet {
  const { submission } = rendered.examination;
  const { chapter, side } = submission;
  const version = versionAttributes(submission);
  return new Map(
    submissionPagesOf(chapter).map((page) => {
      const sources = new Sources(course, submission);
      const content = CONTENTS[page]({ rendered, verdict, tutor, sources });
      const main = html`<div class="submission ${page}-page" ${version}>
        ${pageHeading(PAGE_NAMES[page], rendered.examination)}
        ${page !== 'diagrams' && codeNotice(rendered.examination, sources)} ${guarded(submission, page, content)}
        ${sources.embed()}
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

/** The stepper shows code at every step. The other pages show none until a file is unfolded or a class is clicked. */
function guarded({ chapter, side }: Submission, page: SubmissionPage, content: Content): Content {
  if (side === 'work') return content;
  if (withholdsDesign(chapter)) return gate(chapter, 'design', content);
  return page === 'steps' ? gate(chapter, 'code', content) : content;
}
