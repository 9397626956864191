import { challenged } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { hasBegun, workOn } from '../course/work/work-folder.js';
import type { ChapterProgress, NextAction, Progress } from '../judge/progress.js';
import type { Verdict } from '../judge/stages/verdict.js';
import { groupsOf } from '../model/lists.js';
import { chapterAddress, HOME, hrefBetween } from './addresses.js';
import { PAGE_NAMES, submissionLink, submissionPagesOf } from './chapter-bar.js';
import { withWholeFlags } from './flags.js';
import { withholdsDesign } from './folds.js';
import { html, type Html } from './html.js';
import { laidOut, SITE_NAME } from './layout.js';
import type { ManualPage } from './prose/manual.js';
import { statusSign } from './status.js';
import { versionAttributes } from './work-version.js';

/** The chapters in order, how far the student has got with each, and the manual. */
export function homePage(course: Course, progress: Progress, manual: readonly ManualPage[]): [string, string] {
  const sections = groupsOf(manual, ({ reader }) => reader).map(
    (pages, _, all) =>
      html`${all.length > 1 && html`<h3>${pages[0].reader ?? 'More'}</h3>`}
        <ol class="manual">
          ${pages.map(({ address, title }) => html`<li><a href="${hrefBetween(HOME, address)}">${title}</a></li>`)}
        </ol>`,
  );
  const main = html`<div class="front">
    <h1>${SITE_NAME}</h1>
    <p class="lead">Draw a design, write the code, and see where the two agree.</p>
    ${nextSteps(progress)}
    <h2>Chapters</h2>
    <ol class="chapters">
      ${progress.chapters.map((each) => chapterItem(course, each))}
    </ol>
    ${manual.length > 0 && html`<h2>Manual</h2>`} ${sections}
  </div>`;
  return laidOut({ address: HOME, title: SITE_NAME, main });
}

function nextSteps({ next, otherwise }: Progress): Html {
  const line = (label: string, { what, command }: NextAction): Html =>
    html`<p><span class="label">${label}</span> <span>${what}</span> <code>${withWholeFlags(command)}</code></p>`;
  return html`<div class="next-steps">
    ${next ? line('Next', next) : html`<p>Every chapter has passed.</p>`} ${otherwise && line('Or', otherwise)}
  </div>`;
}

function chapterItem(course: Course, { chapter, verdict }: ChapterProgress): Html {
  const links = submissionPagesOf(chapter).map((page) => submissionLink(HOME, { chapter, page }, PAGE_NAMES[page]));
  const lesson = hrefBetween(HOME, chapterAddress(chapter, 'lesson'));
  return html`<li
    class="${challenged(chapter) && 'challenge'}"
    ${hasBegun(course, chapter) && versionAttributes(workOn(course, chapter))}
  >
    <div class="heading">
      <h3><a href="${lesson}">${chapter.title}</a></h3>
      ${standing(verdict)}
    </div>
    <p>${chapter.summary}</p>
    ${verdict && stageList(verdict)}
    <p class="links">
      <a href="${lesson}">${PAGE_NAMES.lesson}</a> ${links}
      ${!withholdsDesign(chapter) && html`<a data-api="${chapter.name}" hidden>API</a>`}
    </p>
  </li>`;
}

function standing(verdict: Verdict | undefined): Html {
  if (!verdict) return html`<span class="chip">Not begun</span>`;
  if (verdict.passed) return html`<span class="chip both">✓ Finished</span>`;
  const passed = verdict.stages.filter(({ status }) => status === 'passed').length;
  return html`<span class="chip begun">${passed} of ${verdict.stages.length} stages</span>`;
}

function stageList({ stages }: Verdict): Html {
  return html`<ul class="stage-row">
    ${stages.map(({ name, status }) => html`<li class="${status}">${statusSign(status)} ${name}</li>`)}
  </ul>`;
}
