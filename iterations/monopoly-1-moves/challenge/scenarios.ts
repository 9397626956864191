import { playMonopoly } from '../solution/main.js';

/** Plays in silence. The dice show these faces in order, and start again when they run out. */
function play(players: number, rounds: number, faces: number[]): void {
  let rolled = 0;
  playMonopoly({ players, rounds, rollDie: () => faces[rolled++ % faces.length], print: () => {} });
}

const hide = ['Narrator', 'Die', 'Piece', 'Board'];

export const scenarios = {
  'Roll a double': { from: 'Player.takeTurn', hide, run: () => play(2, 1, [2, 2, 3, 4]) },
  'Roll no doubles': { run: () => play(2, 2, [3, 4]) },
  'Roll two doubles': { run: () => play(2, 2, [2, 2, 5, 5, 3, 4]) },
  'Roll nothing but doubles': { run: () => play(2, 2, [6, 6]) },
  'Eight players go round the board': { run: () => play(8, 8, [6, 5, 4, 4, 1, 6, 3]) },
};
