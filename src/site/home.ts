import { basename, join } from 'node:path';
import { challenged, type Chapter, partOf } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { workOn } from '../course/work/work-folder.js';
import { filesUnder } from '../files/read.js';
import type { ChapterProgress, Progress } from '../judge/progress.js';
import type { Verdict } from '../judge/stages/verdict.js';
import { groupsOf } from '../model/lists.js';
import { chapterAddress, HOME, hrefBetween } from './addresses.js';
import { SIDE_NAMES, submissionLink } from './chapter-bar.js';
import { quoted } from './course-files.js';
import { withWholeFlags } from './flags.js';
import { withholdsDesign } from './folds.js';
import { html, type Html } from './html.js';
import { laidOut, SITE_NAME } from './layout.js';
import { pagesFolderOf } from './pages-folder.js';
import type { ManualPage } from './prose/manual.js';
import { statusSign } from './status.js';
import { versionAttributes } from './work-version.js';

/** The chapters in order, and the manual. It may be published, so it is the page's script that adds the progress. */
export function homePage(course: Course, manual: readonly ManualPage[]): [string, string] {
  const sections = groupsOf(manual, ({ reader }) => reader).map(
    (pages, _, all) =>
      html`${all.length > 1 && html`<h3>${pages[0].reader ?? 'More'}</h3>`}
        <ol class="manual plain">
          ${pages.map(({ address, title }) => html`<li><a href="${hrefBetween(HOME, address)}">${title}</a></li>`)}
        </ol>`,
  );
  const main = html`<div class="front">
    <h1>${SITE_NAME}</h1>
    <p class="lead">Draw a design, write the code, and see where the two agree.</p>
    <div class="map">${courseMap(course)}</div>
    ${manual.length > 0 && html`<h2>Manual</h2>`} ${sections}
  </div>`;
  return laidOut({ address: HOME, title: SITE_NAME, main });
}

/** Where to go on, and a card for each chapter. Without progress, it is the course as a visitor sees it. */
export function courseMap(course: Course, progress?: Progress): Html {
  const [first] = course.chapters;
  const start = first && html`<p class="next-steps row"><a class="primary" href="${lessonOf(first)}">Start</a></p>`;
  const chapters = progress?.chapters ?? course.chapters.map((chapter) => ({ chapter }));
  return html`${progress ? nextSteps(progress) : start}
    <h2>Chapters</h2>
    <ol class="chapters plain">
      ${groupsOf(chapters, ({ chapter }) => rootOf(chapter)).map((group) => chapterItem(course, group, progress?.next?.chapter))}
    </ol>`;
}

function nextSteps({ chapters, next, otherwise }: Progress): Html {
  const current = chapters.find(({ chapter }) => chapter.name === next?.chapter);
  if (!next || !current) return html`<p class="next-steps">Every chapter has passed.</p>`;
  return html`<div class="next-steps">
    <p class="row">
      <a class="primary" href="${lessonOf(current.chapter)}">Continue</a> <strong>${next.what}</strong>
      <code>${withWholeFlags(next.command)}</code>
    </p>
    ${otherwise && html`<p class="quiet">Or: ${otherwise.what} <code>${withWholeFlags(otherwise.command)}</code></p>`}
  </div>`;
}

function lessonOf(chapter: Chapter): string {
  return hrefBetween(HOME, chapterAddress(chapter, 'lesson'));
}

function rootOf(chapter: Chapter): Chapter {
  const base = challenged(chapter);
  return base ? rootOf(base) : chapter;
}

/** A chapter, with its challenges under it. The one to go on with is outlined. */
function chapterItem(
  course: Course,
  [{ chapter, verdict }, ...challenges]: readonly [ChapterProgress, ...ChapterProgress[]],
  current: string | undefined,
): Html {
  const row = ({ chapter: each, verdict: own }: ChapterProgress, title: Html): Html =>
    html`<div class="heading" ${own && versionAttributes(workOn(course, each))}>
      ${title} ${own && submissionLink(HOME, { chapter: each, page: 'diagrams', sides: ['work'] }, SIDE_NAMES.work)}
      ${standing(own)}
    </div>`;
  const isCurrent = [chapter, ...challenges.map((each) => each.chapter)].some(({ name }) => name === current);
  return html`<li ${isCurrent && html`aria-current="step"`}>
    ${pictureOf(course, chapter)}
    ${row({ chapter, verdict }, html`<h3><a href="${lessonOf(chapter)}">${chapter.title}</a></h3>`)}
    <p>${chapter.summary} ${!withholdsDesign(chapter) && html`<a data-api="${chapter.name}" hidden>API</a>`}</p>
    ${verdict && stageList(verdict)}
    ${challenges.map((each) => row(each, html`<a href="${lessonOf(each.chapter)}">${each.chapter.title}</a>`))}
  </li>`;
}

/** One that gives nothing away: the design if it is given, or else what the lesson itself shows. */
function pictureOf(course: Course, chapter: Chapter): Html | undefined {
  const files = filesUnder(join(pagesFolderOf(course), chapter.name), /\.svg$/).map((file) => basename(file));
  const lesson = quoted(partOf(chapter, 'lesson'));
  const shown = withholdsDesign(chapter)
    ? files.filter((name) => 'text' in lesson && lesson.text.includes(name))
    : files;
  const kinds = [withholdsDesign(chapter) ? 'faulty-class' : 'design-class', 'analysis-domain', 'analysis-'];
  const file = kinds.map((kind) => shown.findLast((name) => name.startsWith(kind))).find(Boolean);
  return file === undefined
    ? undefined
    : html`<img src="${hrefBetween(HOME, `${chapter.name}/${file}`)}" alt="" loading="lazy" />`;
}

function standing(verdict: Verdict | undefined): Html | false {
  if (!verdict) return false;
  if (verdict.passed) return html`<span class="chip passed">✓ Finished</span>`;
  const passed = verdict.stages.filter(({ status }) => status === 'passed').length;
  return html`<span class="chip">${passed} of ${verdict.stages.length} stages</span>`;
}

function stageList({ stages }: Verdict): Html {
  return html`<ul class="stage-row row plain">
    ${stages.map(({ name, status }) => html`<li class="${status}">${statusSign(status)} ${name}</li>`)}
  </ul>`;
}
