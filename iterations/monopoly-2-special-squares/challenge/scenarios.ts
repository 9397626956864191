import { playMonopoly } from '../solution/main.js';

/** Plays in silence. The dice show these faces in order, and start again when they run out. */
function play(players: number, rounds: number, faces: number[]): void {
  let rolled = 0;
  playMonopoly({ players, rounds, rollDie: () => faces[rolled++ % faces.length], print: () => {} });
}

const hide = ['Narrator', 'Die'];

export const scenarios = {
  // Rolls of 7 take Player 1 from square 35 to square 2 in the eleventh turn of the game.
  'Pass Go': { from: 'Player.takeTurn', occurrence: 11, hide, run: () => play(2, 6, [3, 4]) },
  'Land on Go, and leave it': { run: () => play(2, 6, [3, 5]) },
  'Land on Income-Tax, at first and after passing Go': { run: () => play(2, 4, [1, 3, 5, 6]) },
  'Land on Go-To-Jail': { run: () => play(2, 4, [4, 6]) },
  'Land on Luxury Tax': { run: () => play(2, 4, [4, 5, 4, 5, 4, 6, 4, 6]) },
  'Four players go round the board': { run: () => play(4, 15, [6, 5, 4, 4, 1, 6, 3]) },
};
