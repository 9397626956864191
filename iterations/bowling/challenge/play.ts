import { Dialogue } from '../console/dialogue.js';
import { keepScore } from '../console/keep-score.js';
import { optionsFrom } from './console/flags.js';
import { startGame } from './solution/main.js';

// A reader such as `head` may leave before the game ends. That is no fault of the program's.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

const { frames, variant } = optionsFrom(process.argv.slice(2));
const dialogue = new Dialogue();
try {
  await keepScore(dialogue, (names) => startGame(names, frames, variant));
} finally {
  dialogue.close();
}
