import { startGame } from '../solution/main.js';

// Your own scenarios, which run beside the chapter's.
export const scenarios = {
  'A spare and then a four': {
    // To have this run drawn, name the call that its diagram starts from:
    // from: 'YourClass.roll', occurrence: 3,
    run: () => {
      const game = startGame(['Ada'], 2);
      for (const pins of [7, 3, 4]) game.roll(pins);
    },
  },
};

// A reader for each class whose states you draw, unless it has a `state` member.
export const states = {
  // This one is for a class in another program. Bring yours in with `import type`.
  // Book: (book: Book) => (book.isOnLoan() ? 'on loan' : 'available'),
};
