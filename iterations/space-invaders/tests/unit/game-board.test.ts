import { describe, expect, test } from 'vitest';
import { Bomb } from '../../solution/bomb.js';
import { Cell } from '../../solution/cell.js';
import { GameBoard } from '../../solution/game-board.js';

describe('Cell', () => {
  test('has the next row below it', () => {
    expect(new Cell(2, 0).below()).toEqual(new Cell(2, 1));
  });

  test('equals another only with the same column and the same row', () => {
    const others = [new Cell(1, 2), new Cell(0, 2), new Cell(1, 0)];
    expect(others.map((other) => new Cell(1, 2).equals(other))).toEqual([true, false, false]);
  });
});

describe('GameBoard', () => {
  test('finds a sprite in its cell, until it is removed', () => {
    const board = new GameBoard(2, 2);
    const bomb = new Bomb(board, new Cell(1, 0));
    board.add(bomb);
    expect(board.spriteAt(new Cell(1, 0))).toBe(bomb);
    expect(board.spriteAt(new Cell(0, 1))).toBeUndefined();
    board.remove(bomb);
    expect(board.spriteAt(new Cell(1, 0))).toBeUndefined();
  });

  test('contains its corners, and nothing past its edges', () => {
    const board = new GameBoard(2, 3);
    const cells = [new Cell(0, 0), new Cell(1, 2), new Cell(-1, 0), new Cell(0, -1), new Cell(2, 0), new Cell(0, 3)];
    expect(cells.map((cell) => board.contains(cell))).toEqual([true, true, false, false, false, false]);
  });

  test('gives a list of sprites that later arrivals do not change', () => {
    const board = new GameBoard(1, 1);
    const earlier = board.getSprites();
    board.add(new Bomb(board, new Cell(0, 0)));
    expect(earlier).toHaveLength(0);
    expect(board.getSprites()).toHaveLength(1);
  });

  test('lists its cells row by row', () => {
    expect(new GameBoard(2, 1).getRows()).toEqual([[new Cell(0, 0), new Cell(1, 0)]]);
  });
});
