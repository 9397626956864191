import { objection, type Rule } from '../rule.js';

export const slantedMessage: Rule = {
  name: 'slanted-message',
  severity: 'warning',
  why: 'A slanted arrow says that the message takes time to arrive, which a call within one program does not.',
  check: ({ sequences }) =>
    sequences.flatMap(({ messages, nameOf }) =>
      messages
        .filter(({ step }) => step.isSlanted)
        .map(({ step }) => {
          const message = `The arrow from ${nameOf(step.from)} to ${nameOf(step.to)} slants, as if it took time to arrive.`;
          const fix =
            'Remove the number in brackets from the arrow. Work that takes time is shown by an activation bar.';
          return objection(step, step.operation ?? step.label, message, fix);
        }),
    ),
};
