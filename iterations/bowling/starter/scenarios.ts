// Your own scenarios run beside the chapter's, and `npm run diagrams` draws each one that has a `from`.
// Add one when your design draws something that no run does. docs/runs.md says more.
import { startGame } from '../solution/main.js';

export const scenarios = {
  'A spare and its bonus': {
    // from: 'YourClass.roll',
    run: () => {
      const game = startGame(['Ada'], 2);
      for (const pins of [7, 3, 4]) game.roll(pins);
    },
  },
};

// An object's state is its `state` member, or what a reader here returns. For a class Book, you would bring it
// in with `import type`, and write between the braces:
//   Book: (book: Book) => (book.isOnLoan() ? 'on loan' : 'available'),
export const states = {};
