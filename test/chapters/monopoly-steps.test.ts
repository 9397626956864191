import { join } from 'node:path';
import { expect, test } from 'vitest';
import { portablePath } from '../../src/files/paths.js';
import { filesUnder, readText } from '../../src/files/read.js';
import { ROOT } from '../support/binary.js';

const [MOVES, SPECIAL_SQUARES, PROPERTY] = ['1-moves', '2-special-squares', '3-property-and-rent'].map((name) =>
  join(ROOT, 'iterations', `monopoly-${name}`),
);

/** The files of the program that two iterations both have, with different text. */
function editedBetween(before: string, after: string) {
  const [old, current] = [programOf(before), programOf(after)];
  return [...current].filter(([path, text]) => old.has(path) && old.get(path) !== text).map(([path]) => path);
}

function programOf(chapter: string) {
  const files = [
    join(chapter, 'play.ts'),
    ...['console', 'solution'].flatMap((part) => filesUnder(join(chapter, part))),
  ];
  return new Map(files.map((file) => [portablePath(chapter, file), readText(file)]));
}

test('iteration 2 edits only the files that its design step touches', () => {
  expect(editedBetween(MOVES, SPECIAL_SQUARES)).toEqual([
    'solution/board.ts',
    'solution/game-listener.ts',
    'solution/monopoly-game.ts',
    'solution/narrator.ts',
    'solution/player.ts',
    'solution/square.ts',
  ]);
});

test('iteration 3 edits neither the game nor any square that was there before', () => {
  expect(editedBetween(SPECIAL_SQUARES, PROPERTY)).toEqual([
    'solution/board-layout.ts',
    'solution/board.ts',
    'solution/game-listener.ts',
    'solution/narrator.ts',
    'solution/player.ts',
  ]);
});
