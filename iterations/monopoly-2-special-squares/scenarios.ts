import { playMonopoly } from './solution/main.js';

/** Plays in silence. The dice show these faces in order, and start again when they run out. */
function play(players: number, rounds: number, faces: number[]): void {
  let rolled = 0;
  playMonopoly({ players, rounds, rollDie: () => faces[rolled++ % faces.length], print: () => {} });
}

const hide = ['Narrator'];

// A round a row. The last takes four players to Square 20, Income-Tax, Go-To-Jail and Go.
const TO_FOUR_KINDS = [
  [2, 3, 5, 6, 4, 4, 5, 6],
  [2, 3, 5, 6, 4, 4, 5, 6],
  [2, 3, 5, 6, 4, 4, 4, 5],
  [2, 3, 5, 6, 2, 4, 4, 5],
].flat();

export const scenarios = {
  'Take a turn': { from: 'Player.takeTurn', hide, run: () => play(2, 1, [3, 4]) },
  'Land on Go': { from: 'GoSquare.landedOn', hide, run: () => play(2, 5, [3, 5]) },
  'Land on Income-Tax': { from: 'IncomeTaxSquare.landedOn', hide, run: () => play(2, 1, [1, 3]) },
  'Land on Go-To-Jail': { from: 'GoToJailSquare.landedOn', hide, run: () => play(2, 4, [4, 6]) },
  'One message, four kinds of square': {
    from: 'MonopolyGame.playRound',
    occurrence: 4,
    hide: [...hide, 'Cup', 'Die', 'Board'],
    run: () => play(4, 4, TO_FOUR_KINDS),
  },
  'Four players on four kinds of square': {
    objects: true,
    hide: [...hide, 'Cup', 'Die'],
    run: () => play(4, 4, TO_FOUR_KINDS),
  },
  'Four players go round the board': { run: () => play(4, 15, [6, 5, 4, 4, 1, 6, 3]) },
};
