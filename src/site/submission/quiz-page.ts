import { allMessages } from '../../model/sequence-diagram.js';
import { quizOn, TOO_LITTLE } from '../../quiz/quiz.js';
import { callAddress } from '../addresses.js';
import { type Content, html } from '../html.js';
import { workVersion } from '../work-version.js';
import type { Setting } from './setting.js';

const QUESTIONS = 10;

/** It needs no script: choosing an option shows the answer. New work gives new questions. */
export function quizPage({ rendered: { examination, drawnRuns }, sources }: Setting): Content {
  const questions = quizOn(
    examination,
    QUESTIONS,
    Number.parseInt(workVersion(examination.submission).slice(0, 7), 16),
  );
  const items = questions.map((each, number) => {
    const { question, options, answer, why, step } = each;
    const choices = options.map(
      (text, at) =>
        html`<label class="${at === answer ? 'right' : 'wrong'}"
          ><input type="radio" name="q${number}" autocomplete="off" /> ${text}</label
        >`,
    );
    const isDrawn =
      step &&
      drawnRuns.some(
        ({ run, picture }) =>
          run.name === step.run && allMessages(picture.diagram.steps).some(({ call }) => call === step.call),
      );
    return html`<fieldset class="question">
      <legend>${number + 1}. ${question}</legend>
      ${choices}
      <p class="why">
        <strong>The answer is “${options[answer]}”.</strong> ${why} ${sources.link(each)}
        ${isDrawn && html`<a href="${callAddress(step)}">Show this step</a>`}
      </p>
    </fieldset>`;
  });
  return html`<section class="column">
    <p class="quiet">
      ${questions[0] ? html`These come from this code and its runs, and count for no mark. For others, run <code>node workbook quiz</code>.` : TOO_LITTLE}
    </p>
    ${items}
  </section>`;
}
