// The page that a student is sent: their mark, how it comes about, and what to fix. It shows no flags.
import type { Chapter } from '../../course/chapter.js';
import { listed } from '../../model/words.js';
import { type Content, Html, html } from '../../site/html.js';
import { statusSign } from '../../site/status.js';
import { rounded } from '../marking/marks.js';
import type { Signed, Version } from '../marking/result.js';
import { standalonePage } from './standalone.js';

/** @param details What `workDetails` gave when the work was judged. */
export function feedbackPage(chapter: Chapter, result: Signed, details: string): Promise<string> {
  const { student, names, total, adjustment, stages, problem, version, unmarked } = result;
  return standalonePage(chapter.title, [
    html`<p><strong>${listed(names) || student}</strong></p>
      <p class="total">Mark: <strong>${total.mark}</strong> out of ${total.outOf}${unmarked[0] && ', so far'}</p>`,
    adjustment.comment !== '' && html`<blockquote class="comment">${adjustment.comment}</blockquote>`,
    stages.length === 0 && html`<p class="notice">This hand-in could not be judged. ${problem}</p>`,
    arithmetic(chapter, result),
    new Html(details),
    versionLine(version),
  ]);
}

export function versionLine(version: Version | undefined): Html {
  return html`<p class="quiet">
    Marked by version ${version?.tool ?? '0.1'} of the
    workbook${version && `, and version ${version.chapter} of the chapter`}.
  </p>`;
}

function arithmetic({ rubric }: Chapter, { marks, stages, adjustment }: Signed): Content {
  const row = (name: Content, mark: Content, working: Content, summary?: string): Html =>
    html`<tr>
      <th scope="row">${name}</th>
      <td class="number">${mark}</td>
      <td>
        ${summary}
        <p class="quiet">${working}</p>
      </td>
    </tr>`;
  const rows = marks.stages.flatMap(({ name, mark, outOf, working }) => {
    const stage = stages.find((each) => each.name === name);
    return stage ? row(html`${statusSign(stage.status)} ${name}`, `${mark} of ${outOf}`, working, stage.summary) : [];
  });
  const byHand = rubric.map(({ name, outOf }) => {
    const mark = adjustment.rubric[name];
    return row(name, `${mark ?? '–'} of ${outOf}`, '', mark === undefined ? 'not marked' : 'marked by your lecturer');
  });
  const notes = [
    marks.stages.some(({ working }) => working?.includes('/')) &&
      'A stage that passes earns all of its marks. Any other earns 0.9 of them, times the share of it that is right.',
    marks.given !== undefined &&
      `The files that you began from would get ${marks.given}. What was given earns nothing, so after this working each lost mark counts ${rounded(marks.outOf / (marks.outOf - marks.given))} times.`,
    adjustment.mark !== undefined &&
      `The stages come to ${marks.mark}. Your lecturer has set the mark to ${adjustment.mark}.`,
  ];
  return html`<table>
      ${rows}${byHand}
    </table>
    ${notes.map((note) => note && html`<p>${note}</p>`)}`;
}
