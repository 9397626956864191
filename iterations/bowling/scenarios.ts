import { startGame } from './solution/main.js';

/** Plays as the console does: it looks at the game after every roll, and carries on after one that is refused. */
function play(names: string[], frames: number, rolls: number[]): void {
  const game = startGame(names, frames);
  for (const pins of rolls) {
    try {
      game.roll(pins);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    game.render();
    game.pinsStanding();
    game.isOver();
  }
  game.winners();
}

/** A game of two frames, of which the first is open, so that these rolls are the last frame's. */
function playLastFrame(...rolls: number[]): void {
  play(['Ada'], 2, [1, 2, ...rolls]);
}

const QUESTIONS_TO_FRAMES = ['Frame.state', 'Frame.earnsBonus', 'Frame.isAwaitingRoll', 'Frame.isAwaitingBonus'];

export const scenarios = {
  'A roll': {
    from: 'roll',
    hide: QUESTIONS_TO_FRAMES,
    run: () => play(['Ada', 'Ben'], 3, [10, 7, 2]),
  },
  'A strike collects its bonus': {
    from: 'Player.roll',
    occurrence: 2,
    depth: 1,
    run: () => play(['Ada'], 3, [10, 3, 4]),
  },
  'A frame awaits its bonus': { objects: true, run: () => play(['Ada'], 3, [10, 3]) },
  'A spare collects its bonus': { run: () => play(['Ada'], 3, [7, 3, 4, 2, 0, 0]) },
  'A miss and then ten is a spare': { run: () => play(['Ada'], 3, [0, 10, 10, 5, 5, 1]) },
  'Nothing but strikes': { run: () => play(['Ada'], 4, [10, 10, 10, 10, 10, 10]) },
  'Nothing but misses': { run: () => play(['Ada'], 2, [0, 0, 0, 0]) },

  'An open last frame': { run: () => playLastFrame(3, 4) },
  'A spare in the last frame': { run: () => playLastFrame(7, 3, 5) },
  'A spare and a strike in the last frame': { run: () => playLastFrame(7, 3, 10) },
  'A strike and two rolls in the last frame': { run: () => playLastFrame(10, 3, 4) },
  'A strike and a spare in the last frame': { run: () => playLastFrame(10, 0, 10) },
  'Two strikes in the last frame': { run: () => playLastFrame(10, 10, 4) },
  'A strike takes its bonus from an open last frame': { run: () => play(['Ada'], 2, [10, 3, 4]) },

  'Three players and a winner': {
    run: () => play(['Ada', 'Ben', 'Cy'], 2, [7, 3, 10, 9, 0, 4, 4, 10, 5, 5, 6, 4, 2]),
  },
  'A tie': { run: () => play(['Ada', 'Ben'], 1, [3, 4, 5, 2]) },
  'Ten frames of every kind': {
    run: () => play(['Ada'], 10, [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6]),
  },

  'Impossible rolls are refused': { run: () => play(['Ada'], 2, [11, -1, 2.5, 5, 6, 5, 10, 5, 6, 5]) },
  'A roll after the end is refused': { run: () => play(['Ada'], 1, [3, 4, 1]) },
};
