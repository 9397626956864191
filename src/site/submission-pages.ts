import { statSync } from 'node:fs';
import type { Course } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import { isInside } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import type { FileSet } from '../files/write.js';
import type { Examination } from '../judge/evidence.js';
import type { Verdict } from '../judge/stages/verdict.js';
import type { TutorReport } from '../judge/tutor-report.js';
import { counted } from '../model/words.js';
import { submissionAddress, type SubmissionPage } from './addresses.js';
import { PAGE_NAMES, SIDE_NAMES, submissionBar, submissionPagesOf } from './chapter-bar.js';
import { liesOpenlyIn, listingOf } from './course-files.js';
import { fileFold, gate, withholdsDesign } from './folds.js';
import { type Content, html, type Html } from './html.js';
import { laidOut } from './layout.js';
import { listing, type Remark } from './listing.js';
import type { RenderedDiagrams } from './pictures/diagram-plan.js';
import { diagramsPage } from './submission/diagrams-page.js';
import { figure } from './submission/figure.js';
import { quizPage } from './submission/quiz-page.js';
import type { Setting } from './submission/setting.js';
import { type FileDiff, sourceDiff } from './submission/source-diff.js';
import { Sources } from './submission/sources.js';
import { stepsPage } from './submission/steps-page.js';
import { signOf } from './submission/tutor.js';
import { versionAttributes } from './work-version.js';

const CONTENTS: Readonly<Record<SubmissionPage, (setting: Setting) => Content>> = {
  diagrams: diagramsPage,
  steps: stepsPage,
  changes: changesPage,
  source: sourcePage,
  quiz: quizPage,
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
  return page === 'steps' || page === 'quiz' ? gate(chapter, 'code', content) : content;
}

/** The step from the chapter before: the annotated class diagram, and the lines that changed. */
function changesPage(setting: Setting): Content {
  const { changes, examination } = setting.rendered;
  const { before, code, side } = examination.submission;
  const diffs = before ? sourceDiff(before.code, code) : [];
  const changed = diffs.filter(({ change }) => change !== 'same');
  const same = diffs.filter(({ change }) => change === 'same').map(({ name }) => name);
  return html`${changes && html`<div class="solo">${figure(changes, changes.title, setting)}</div>`}
    <section class="column">
      <h2>The source</h2>
      <p class="quiet">
        Of ${counted(diffs.length, 'file')}, ${changed.length} changed.
        ${same.length > 0 && `Untouched: ${same.join(', ')}.`}
      </p>
      ${changed.map((diff) => diffFold(diff, side === 'work'))}
    </section>`;
}

function diffFold({ name, change, lines }: FileDiff, isOpen: boolean): Html {
  const count = (kind: 'added' | 'removed'): number => lines.filter((line) => line.change === kind).length;
  const remark = `${change}, +${count('added')} −${count('removed')}`;
  return fileFold(name, listing(name.slice(name.lastIndexOf('.') + 1), lines), { isOpen, remark });
}

/** A page's title, its Print button, and the line that says on paper whose work it is, and of when. */
function pageHeading(title: string, examination: Examination): Html {
  const { chapter, side } = examination.submission;
  const saved = side === 'work' && lastSaved(examination);
  const whose = side === 'work' ? html`The work of <strong class="author"></strong>.` : 'The reference answer.';
  return html`<div class="page-heading">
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

/** A submission's files. The student's lie open, to be printed. The reference's are folded. */
function sourcePage({ rendered, sources, tutor }: Setting): Content {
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
