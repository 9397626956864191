import type { Chapter } from '../chapter.js';

export const DECISIONS = 'decisions.md';

/** The chapter's questions, with room to answer each. */
export function decisionsForm({ title, questions }: Chapter): string {
  const lead =
    'Answer each question before you read the answer or write the code. A line for each part is enough.\n' +
    'Name at least two candidates, and a principle from docs/principles.md. If you change your mind, say why.';
  const parts = questions.map((question) => `## ${question}\n\n- The job:\n- Candidates:\n- Choice:\n- Principle:\n`);
  return [`# Decisions: ${title}\n`, `${lead}\n`, ...parts].join('\n');
}
