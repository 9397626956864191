// decisions.md, in which a student answers the chapter's questions before they write code.
import { join } from 'node:path';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { unlessRefused } from '../../files/system-error.js';
import type { Chapter } from '../chapter.js';

export const DECISIONS = 'decisions.md';

const LEAD = [
  'Answer each question before you read the answer or write the code. A line for each part is enough.',
  'Name at least two candidates, and a principle from docs/principles.md. If you change your mind, say why.',
];
/** Asked before a change, and set beside what happened afterwards. */
export const EXPECTATION = '- I expect to edit:';
const PROMPTS = ['- The job:', '- Candidates:', '- Choice:', '- Principle:'];

/** The chapter's questions, with room to answer each. */
export function decisionsForm({ title, questions, rules }: Chapter): string {
  const parts = questions.map((question) => `## ${question}\n\n${PROMPTS.join('\n')}\n`);
  const expectation =
    rules.design === 'changed' ? [`## Which of your classes will you have to edit?\n\n${EXPECTATION}\n`] : [];
  return [`# Decisions: ${title}\n`, `${LEAD.join('\n')}\n`, ...parts, ...expectation].join('\n');
}

/** The lines that the student has written in it. */
export function decisionsIn(folder: string): { readonly text: string; readonly line: number }[] {
  const file = join(folder, DECISIONS);
  const lines = (exists(file) && unlessRefused(() => readText(file).split('\n'))) || [];
  return lines
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(
      ({ text }) =>
        /\p{L}/u.test(text) &&
        !text.startsWith('#') &&
        ![...LEAD, ...PROMPTS, EXPECTATION].includes(text.replace(/^\*/, '-')),
    );
}

/** What the student wrote after the prompt, if anything. */
export function expectationIn(folder: string): string | undefined {
  return decisionsIn(folder)
    .map(({ text }) => /^[-*]?\s*I expect to edit\W*:(.+)/i.exec(text)?.[1]?.trim())
    .find(Boolean);
}

export function hasDecisions(folder: string): boolean {
  return decisionsIn(folder).length > 0;
}
