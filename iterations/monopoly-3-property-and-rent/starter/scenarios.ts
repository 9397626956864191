// Your own scenarios run beside the chapter's, and `npm run diagrams` draws each one that has a `from`.
// Add one when your design draws something that no run does. docs/runs.md says more.
import { playMonopoly } from '../solution/main.js';

export const scenarios = {
  'A game of my own': {
    // from: 'Player.takeTurn',
    run: () => playMonopoly({ players: 3, rounds: 2, rollDie: () => 4, print: () => {} }),
  },
};

// An object's state is its `state` member, or what a reader here returns. For example:
//   Book: (book: Book) => (book.isOnLoan() ? 'on loan' : 'available'),
export const states = {};
