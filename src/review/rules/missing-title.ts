import { objection, type Rule } from '../rule.js';
import { tellingWordsOf } from '../words/titles.js';

export const missingTitle: Rule = {
  name: 'missing-title',
  severity: 'warning',
  why: 'A sequence diagram shows one scenario of many, and the reader cannot judge it without knowing which.',
  check: ({ sequences }) =>
    sequences.flatMap(({ diagram, messages }) => {
      const { title = '', caption = '' } = diagram;
      if (messages.length === 0 || tellingWordsOf(`${title} ${caption}`).length > 0) return [];
      const message = title
        ? `The title "${title}" does not say which scenario this is.`
        : 'This sequence diagram has no title to say which scenario it shows.';
      const fix = 'Say who does what, in a line such as: title A member borrows the last copy';
      return objection(diagram, title || 'title', message, fix);
    }),
};
