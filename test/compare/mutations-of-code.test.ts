/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { INVADERS, MOVES, RENT, withCode, type Edit } from './chapters.js';
import { problems, said } from './models.js';

describe('a drift in the code is reported once, at its cause', () => {
  test.each<[string, string, string, string, ...Edit[]]>([
    [
      'a renamed operation that classes, sequences and states all use',
      INVADERS,
      'only-in-design',
      'Sprite.hit',
      ['', /\bhit\(/g, 'strike('],
    ],
    ['a renamed class', MOVES, 'only-in-design', 'Piece', ['', /\bPiece\b/g, 'Token']],
    [
      'a removed operation',
      MOVES,
      'only-in-design',
      'Die.getFaceValue',
      ['die.ts', /getFaceValue\(\): number \{[^}]*\}/, ''],
      ['player.ts', 'die.getFaceValue()', '3'],
    ],
    [
      'a moved operation',
      MOVES,
      'different',
      'Board.getSquare',
      ['board.ts', /getSquare\([^}]*\}/, ''],
      ['piece.ts', /\}\s*$/, 'getSquare(start: Square, distance: number): Square { return start; } }'],
      ['player.ts', 'this.board.getSquare', 'this.piece.getSquare'],
    ],
    [
      'a changed visibility',
      RENT,
      'different',
      'PropertySquare.payRent',
      ['property-square.ts', 'private payRent', 'payRent'],
    ],
    [
      'a changed type',
      MOVES,
      'different',
      'Die.faceValue',
      ['die.ts', 'faceValue: number', 'faceValue: number | string'],
    ],
    [
      'a changed superclass',
      RENT,
      'different',
      'LotSquare',
      ['lot-square.ts', /PropertySquare/g, 'RegularSquare'],
      ['lot-square.ts', 'property-square.js', 'regular-square.js'],
    ],
    [
      'a reversed association',
      MOVES,
      'different',
      'Player',
      ['player.ts', 'piece: Piece;', 'piece: unknown;'],
      ['piece.ts', /^/, "import type { Player } from './player.js';\n"],
      ['piece.ts', 'class Piece {', 'class Piece {\nprivate player?: Player;'],
    ],
    [
      'two swapped calls',
      RENT,
      'different',
      'Player.addCash',
      ['property-square.ts', /(visitor\.reduceCash.*)\n(.*)/, '$2\n$1'],
    ],
    [
      'two swapped calls in a loop',
      MOVES,
      'different',
      'Die.getFaceValue',
      ['player.ts', /(die\.roll.*)\n(.*)/, '$2\n$1'],
    ],
    [
      'a dropped call',
      INVADERS,
      'only-in-design',
      'ScoreCounter.countHit',
      ['bunker.ts', 'this.counter.countHit();', ''],
    ],
    ['a dropped call in a loop', MOVES, 'only-in-design', 'Die.roll', ['player.ts', 'die.roll();', '']],
    [
      'a dropped call in an opt',
      RENT,
      'only-in-design',
      'Player.reduceCash',
      ['player.ts', 'this.reduceCash(property.price);', 'this.cash -= property.price;'],
    ],
    [
      'a redirected call',
      RENT,
      'different',
      'Player.addCash',
      ['property-square.ts', 'owner.addCash', 'visitor.addCash'],
    ],
    [
      'a redirected call in a loop',
      MOVES,
      'different',
      'Die.getFaceValue',
      ['player.ts', 'die.getFaceValue()', 'this.dice.find((other) => other !== die)!.getFaceValue()'],
    ],
    [
      'an added transition',
      MOVES,
      'only-in-code',
      'MonopolyGame.initialize',
      ['monopoly-game.ts', "this.state !== 'awaiting players'", "this.state === 'ready'"],
      ['main.ts', /(\w+)\.playGame\(.*/, '$&\n$1.initialize(2);'],
      ['monopoly-game.ts', 'this.players.push(', 'if (this.state !== "finished") this.players.push('],
    ],
  ])('%s', async (_, chapter, rule, subject, ...edits) => {
    expect(problems(await withCode(chapter, ...edits))).toMatchObject([{ rule, subject, severity: 'error' }]);
  });
});

test('extracted helpers, a callback for a loop and reordered members raise nothing', async () => {
  const comparison = await withCode(
    MOVES,
    ['player.ts', 'this.piece.setLocation(newLocation);', 'this.moveTo(newLocation);'],
    ['player.ts', /\}\s*$/, 'private moveTo(square: Square): void { place(this.piece, square); } }'],
    ['player.ts', /$/, '\nfunction place(piece: Piece, square: Square): void { piece.setLocation(square); }'],
    ['player.ts', /for \(const die of this\.dice\) \{([^}]*)\}/, 'this.dice.forEach((die) => {$1});'],
    ['piece.ts', /(getLocation\(\)[^}]*\})([^]*?)(setLocation\([^}]*\})/, '$3$2$1'],
  );
  expect(said(comparison)).toEqual([]);
});
