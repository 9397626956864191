import { describe, expect, test } from 'vitest';
import { Bomb } from '../../solution/bomb.js';
import { Bunker } from '../../solution/bunker.js';
import { Cell } from '../../solution/cell.js';
import { GameBoard } from '../../solution/game-board.js';
import { Invader } from '../../solution/invader.js';
import { ScoreCounter } from '../../solution/score-counter.js';

const TOP = new Cell(0, 0);
const BOTTOM = new Cell(0, 1);

function bunkerOn(board: GameBoard) {
  const counter = new ScoreCounter();
  const bunker = new Bunker(board, BOTTOM, counter);
  board.add(bunker);
  return { bunker, counter };
}

function bombOn(board: GameBoard, cell: Cell) {
  const bomb = new Bomb(board, cell);
  board.add(bomb);
  return bomb;
}

describe('Invader', () => {
  test('puts a bomb below itself at its fifth tick, and not before', () => {
    const board = new GameBoard(1, 2);
    const invader = new Invader(board, TOP);
    for (let tick = 1; tick <= 4; tick++) invader.tick();
    expect(board.getSprites()).toEqual([]);
    invader.tick();
    expect(board.spriteAt(BOTTOM)).toBeInstanceOf(Bomb);
  });
});

describe('Bomb', () => {
  test('falls into an empty cell', () => {
    const bomb = bombOn(new GameBoard(1, 2), TOP);
    bomb.tick();
    expect(bomb.isAt(BOTTOM)).toBe(true);
  });

  test('hits what is below it, and erases itself', () => {
    const board = new GameBoard(1, 2);
    const { counter } = bunkerOn(board);
    bombOn(board, TOP).tick();
    expect(counter.getHits()).toBe(1);
    expect(board.spriteAt(TOP)).toBeUndefined();
  });

  test('erases itself at the bottom of the board', () => {
    const board = new GameBoard(1, 2);
    bombOn(board, BOTTOM).tick();
    expect(board.getSprites()).toEqual([]);
  });
});

describe('Bunker', () => {
  test('looks worse after each of two hits', () => {
    const { bunker } = bunkerOn(new GameBoard(1, 2));
    expect(bunker.getSymbol()).toBe('#');
    bunker.hit();
    expect(bunker.getSymbol()).toBe('=');
    bunker.hit();
    expect(bunker.getSymbol()).toBe('_');
  });

  test('erases itself at the third hit, which is counted like the others', () => {
    const board = new GameBoard(1, 2);
    const { bunker, counter } = bunkerOn(board);
    bunker.hit();
    bunker.hit();
    expect(board.spriteAt(BOTTOM)).toBe(bunker);
    bunker.hit();
    expect(board.spriteAt(BOTTOM)).toBeUndefined();
    expect(counter.getHits()).toBe(3);
  });
});
