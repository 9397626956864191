import { statSync } from 'node:fs';
import type { Course } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import { isInside } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import type { FileSet } from '../files/write.js';
import type { Examination } from '../judge/evidence.js';
import type { Verdict } from '../judge/stages/verdict.js';
import type { TutorReport } from '../judge/tutor-report.js';
import type { Classifier } from '../model/class-diagram.js';
import type { Diagram } from '../model/diagram.js';
import { counted, listed } from '../model/words.js';
import { graphviz as loadGraphviz } from '../render/engine/graphviz.js';
import { submissionAddress, type SubmissionPage, workPagesAddress } from './addresses.js';
import { PAGE_NAMES, SIDE_NAMES, submissionBar, submissionPagesOf } from './chapter-bar.js';
import { liesOpenlyIn, listingOf } from './course-files.js';
import { fileFold, fileId, gate, withholdsDesign } from './folds.js';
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

/** The step from the chapter before: the annotated class diagram, and the lines that changed. */
function changesPage(setting: Setting): Content {
  const { changes, examination } = setting.rendered;
  const { before, code, side } = examination.submission;
  const diffs = before ? sourceDiff(before.code, code) : [];
  const changed = diffs.filter(({ change }) => change !== 'same');
  const same = diffs.filter(({ change }) => change === 'same').map(({ name }) => name);
  return html`<p class="summary-of-changes">${changesSentence(changes?.diagram)}</p>
    ${changes && html`<div class="solo">${figure(changes, changes.title, setting)}</div>`}
    <section class="column">
      <h2>The source</h2>
      <p class="quiet">
        Of ${counted(diffs.length, 'file')}, ${changed.length} changed.
        ${same.length > 0 && `Untouched: ${same.join(', ')}.`}
      </p>
      ${changed.map((diff) => diffFold(diff, side === 'work'))}
    </section>`;
}

function changesSentence(diagram: Diagram | undefined): string {
  const classes = diagram?.kind === 'class' ? diagram.classes : [];
  const verdictOf = ({ mark, attributes, operations }: Classifier): string | undefined =>
    ['added', 'removed'].find((each) => each === mark?.verdict) ??
    ([...attributes, ...operations].some((each) => ['added', 'removed', 'changed'].includes(each.mark?.verdict ?? ''))
      ? 'changed'
      : mark?.verdict);
  const sentences = ['Added', 'Changed', 'Removed'].flatMap((word) => {
    const names = classes.filter((each) => verdictOf(each) === word.toLowerCase()).map(({ name }) => name);
    return names.length > 0 ? `${word}: ${listed(names)}.` : [];
  });
  return sentences.join(' ') || 'No class has gained or lost a member.';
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
