import { describe, expect, test } from 'vitest';
import { gameAfter, linesOf, times } from './sheet.js';

/** Where each of a line's last `count` words starts and ends. */
function cellsOf(line: string, count: number) {
  return [...line.matchAll(/\S+/g)]
    .slice(-count)
    .map(({ index, 0: word }) => ({ start: index, end: index + word.length }));
}

/** The frames whose cells are not aligned, whether to the left, to the right or about their middles. */
function crookedFrames(lines: string[], frames: number) {
  const spread = (places: number[]) => Math.max(...places) - Math.min(...places);
  const rows = lines.map((line) => cellsOf(line, frames));
  return Array.from({ length: frames }, (_, index) => index + 1).filter((frame) => {
    const cells = rows.map((row) => row[frame - 1] ?? { start: NaN, end: NaN });
    const isLeft = spread(cells.map(({ start }) => start)) === 0;
    const isRight = spread(cells.map(({ end }) => end)) === 0;
    const isCentred = spread(cells.map(({ start, end }) => (start + end) / 2)) <= 0.5;
    return !(isLeft || isRight || isCentred);
  });
}

describe('The sheet', () => {
  test('has a heading that numbers the frames', () => {
    expect(linesOf(gameAfter([], 4))[0].trim().split(/\s+/)).toEqual(['Frame', '1', '2', '3', '4']);
  });

  test('has two lines for each player, in playing order', () => {
    const firstWords = linesOf(gameAfter([], 2, ['Cy', 'Ada'])).map((line) => line.trim().split(/\s+/)[0]);
    expect(firstWords).toEqual(['Frame', 'Cy', '-', 'Ada', '-']);
  });

  test('keeps its columns when marks and totals grow', () => {
    const lines = linesOf(gameAfter([...times(11, 10, 0, 0), 10, 10, 10], 12, ['Ada', 'Ben']));
    expect(crookedFrames(lines, 12), `frames out of line in\n${lines.join('\n')}\n`).toEqual([]);
  });

  test.each([
    { what: 'a long name', name: 'Maximiliana Featherstonehaugh the Third', width: 39 },
    { what: 'an accented name', name: 'Zoë Ångström', width: 12 },
    { what: 'a name whose accents are characters of their own', name: 'Rene\u0301e Le\u0301ve\u0302que', width: 13 },
    { what: 'a name in wide characters', name: '山田さくら', width: 10 },
  ])('lines its columns up beside $what', ({ name, width }) => {
    const lines = linesOf(gameAfter([7, 3, 10, 4, 2], 3, [name, 'Al'])).map((line) => line.normalize());
    expect(lines.join('\n')).toContain(name.normalize());

    // One plain character for each column that the name takes on a terminal, so that positions can be counted.
    const plain = lines.map((line) => line.replace(name.normalize(), 'n'.repeat(width)));
    expect(crookedFrames(plain, 3), `frames out of line in\n${lines.join('\n')}\n`).toEqual([]);
  });
});
