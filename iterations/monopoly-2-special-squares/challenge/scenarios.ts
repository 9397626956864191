import { playMonopoly } from '../solution/main.js';

/** Plays in silence. The dice show these faces in order, and start again when they run out. */
function play(players: number, rounds: number, faces: number[]): void {
  let rolled = 0;
  playMonopoly({ players, rounds, rollDie: () => faces[rolled++ % faces.length], print: () => {} });
}

const hide = ['Narrator', 'Die'];

// Both players roll 12, 12, 12, 3 and 3.
const ROUND_THE_BOARD = [...Array(12).fill(6), 1, 2, 1, 2, 1, 2, 1, 2];

export const scenarios = {
  // In the ninth turn of the game, Player 1 goes from square 39 to square 2.
  'Pass Go': { from: 'Player.takeTurn', occurrence: 9, hide, run: () => play(2, 5, ROUND_THE_BOARD) },
  'Land on Go, and leave it': { run: () => play(2, 6, [3, 5]) },
  'Land on Income-Tax, at first and after passing Go': { run: () => play(2, 4, [1, 3, 5, 6]) },
  'Land on Go-To-Jail': { run: () => play(2, 4, [4, 6]) },
  'Land on Luxury Tax': { run: () => play(2, 4, [4, 5, 4, 5, 4, 6, 4, 6]) },
  'Four players go round the board': { run: () => play(4, 15, [6, 5, 4, 4, 1, 6, 3]) },
};
