import type { Chapter } from '../../course/chapter.js';
import { hrefBetween } from '../../site/addresses.js';
import { html } from '../../site/html.js';
import type { Result } from '../marking/result.js';
import { standalonePage } from './standalone.js';

/** For the lecturer alone: every hand-in, with its flags and a link to its feedback. */
export function classReport({ title }: Chapter, results: readonly Result[]): Promise<string> {
  const rows = results.map(
    ({ student, marks, flags, problem, feedback }) =>
      html`<tr>
        <th scope="row"><a href="${hrefBetween('index.html', feedback)}">${student}</a></th>
        <td class="number">${marks.mark}</td>
        <td>
          ${problem !== undefined && html`<p><span class="sign failing">✗</span> ${problem}</p>`}
          ${flags.map(({ flag, detail }) => html`<p><code class="flag">${flag}</code> ${detail}</p>`)}
        </td>
      </tr>`,
  );
  return standalonePage(
    title,
    html`<p>A flag is for you to look into, and changes no mark. The feedback pages show no flags.</p>
      <table>
        <tr>
          <th>Student</th>
          <th class="number">Out of ${results[0]?.marks.outOf}</th>
          <th>To look at</th>
        </tr>
        ${rows}
      </table>`,
  );
}

/** The feedback on a hand-in that could not be judged. */
export function problemReport({ title }: Chapter, { student, marks, problem }: Result): Promise<string> {
  return standalonePage(
    title,
    html`<p><strong>${student}</strong></p>
      <p class="total">Mark: <strong>${marks.mark}</strong> out of ${marks.outOf}</p>
      <p class="notice">This hand-in could not be judged. ${problem}</p>`,
  );
}
