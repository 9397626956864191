// One page for a few minutes' talk with a student. It is the examiner's, and never part of the feedback.
import type { Examination } from '../../judge/evidence.js';
import type { Observation } from '../../model/critique.js';
import { letterOf, quizOn, TOO_LITTLE } from '../../quiz/quiz.js';
import { type Html, html } from '../../site/html.js';
import type { RenderedDiagrams } from '../../site/pictures/diagram-plan.js';
import { placeIn } from '../marking/assess.js';

const QUESTIONS = 5;
const OPEN_QUESTIONS = 2;

/** Where the tutor has too little to ask, the chapter's own questions make up the number. */
export function vivaSheet(
  examination: Examination,
  { pictures, svgs }: RenderedDiagrams,
  remarks: readonly Observation[],
  seed: number,
): Html {
  const { submission } = examination;
  const questions = quizOn(examination, QUESTIONS, seed);
  const open = [
    ...remarks.map(({ message, question }) => `${message} ${question}`),
    ...submission.chapter.questions,
  ].slice(0, OPEN_QUESTIONS);
  const sizeOf = ({ diagram }: (typeof pictures)[number]): number =>
    diagram?.kind === 'class' ? diagram.classes.length : 0;
  const [picture] = pictures.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
  const svg = picture && svgs.get(picture.name);
  return html`<div class="viva">
    ${svg && html`<figure><img alt="${picture.title}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}" /></figure>`}
    ${questions.length === 0 && html`<p>${TOO_LITTLE}</p>`}
    <ol>
      ${questions.map(({ question, options }) => html`<li>${question}<br />${options.map((text, at) => html`<span class="option"><strong>${letterOf(at)}</strong> ${text}</span> `)}</li>`)}
      ${open.map((text) => html`<li>${text}</li>`)}
    </ol>
    <section class="answers">
      <h2>For the examiner: fold this under</h2>
      <ol>
        ${questions.map((each) => html`<li><strong>${letterOf(each.answer)}.</strong> ${each.why} <code>${placeIn(submission, each)}</code></li>`)}
      </ol>
    </section>
  </div>`;
}
