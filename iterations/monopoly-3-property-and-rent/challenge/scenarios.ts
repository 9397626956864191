import { playMonopoly } from '../solution/main.js';
import type { PropertySquare } from '../solution/property-square.js';

/** Plays in silence. The dice show these faces in order, and start again when they run out. */
function play(players: number, rounds: number, faces: number[]): void {
  let rolled = 0;
  playMonopoly({ players, rounds, rollDie: () => faces[rolled++ % faces.length], print: () => {} });
}

/** The faces that give these totals, which are listed a round at a time. */
function facesOf(...rounds: number[][]): number[] {
  return rounds.flat().flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]);
}

// In six rounds Player 1 buys six properties, and is left on square 15 with $40. Player 2 buys two railroads.
const SPREE = [
  [11, 10],
  [10, 7],
  [10, 8],
  [8, 10],
  [6, 7],
  [10, 8],
];
const WITH_A_THIRD_PLAYER = SPREE.map((totals, round) => [...totals, [7, 3, 7, 5, 11, 5][round]]);

export const scenarios = {
  'Go bankrupt over rent': {
    from: 'RailroadSquare.landedOn',
    occurrence: 5,
    hide: ['Narrator'],
    run: () => play(2, 7, facesOf(...SPREE, [10])),
  },
  'Go bankrupt over tax': { run: () => play(2, 10, facesOf(...SPREE, [7, 7], [11, 5], [11])) },
  'Play on, and buy what a bankrupt owned': {
    run: () => play(3, 8, facesOf(...WITH_A_THIRD_PLAYER, [10, 11, 7], [4, 6])),
  },
  'Pay rent with very little cash': { run: () => play(2, 9, facesOf(...SPREE, [5, 7], [2, 11], [6, 5])) },
  'Share the win': { run: () => play(3, 1, [3, 4]) },
  'Pay rent on a utility': { run: () => play(2, 1, [6, 6]) },
  'Land on your own property': { run: () => play(2, 9, [2, 3, 4, 6]) },
  'Run out of cash': { run: () => play(2, 16, [1, 2]) },
  'Land on Go, Income-Tax and Go-To-Jail': { run: () => play(2, 10, [1, 3, 4, 6]) },
};

export const states = {
  // The brackets let a reader see a field that is not public.
  PropertySquare: (square: PropertySquare) => (square['owner'] ? 'owned' : 'unowned'),
};
