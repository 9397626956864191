// Your own scenarios run beside the chapter's, and `npm run diagrams` draws each one that has a `from`.
// Add one when your design draws something that no run does. docs/runs.md says more.
import { startSimulation } from '../solution/main.js';

export const scenarios = {
  'A long way down': {
    // from: 'Game.advance',
    run: () => startSimulation(6).advance(12),
  },
};
