import { describe, expect, test } from 'vitest';
import { Piece } from '../../solution/piece.js';
import { Square } from '../../solution/square.js';

describe('Piece', () => {
  test('stands where it was first put', () => {
    const go = new Square('Go', 0);

    expect(new Piece(go).getLocation()).toBe(go);
  });

  test('stands on another square once it is moved there', () => {
    const piece = new Piece(new Square('Go', 0));
    const seventh = new Square('Square 7', 7);

    piece.setLocation(seventh);

    expect(piece.getLocation()).toBe(seventh);
  });
});
