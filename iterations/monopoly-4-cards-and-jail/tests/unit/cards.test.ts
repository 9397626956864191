import { describe, expect, test } from 'vitest';
import { AdvanceCard } from '../../solution/advance-card.js';
import { Board } from '../../solution/board.js';
import { Cup } from '../../solution/cup.js';
import { Deck } from '../../solution/deck.js';
import { DeckFactory } from '../../solution/deck-factory.js';
import { GetOutOfJailCard } from '../../solution/get-out-of-jail-card.js';
import { Narrator } from '../../solution/narrator.js';
import { Player } from '../../solution/player.js';

function playerOn(index: number) {
  const player = new Player('Ann', new Cup(() => 1), new Board(new DeckFactory(() => [])), new Narrator(() => {}));
  player.move(index);
  return player;
}

/** A deck needs no real cards, since it knows only the interface. */
function deckOf(...texts: string[]) {
  const deck = new Deck();
  for (const text of texts) deck.add({ text, applyTo: () => {} });
  return deck;
}

function textsDrawn(deck: Deck, count: number) {
  return Array.from({ length: count }, () => deck.draw().text);
}

describe('Deck', () => {
  test('gives its cards in order, and then the first again', () => {
    expect(textsDrawn(deckOf('a', 'b', 'c'), 4)).toEqual(['a', 'b', 'c', 'a']);
  });

  test('refuses a draw when it is empty', () => {
    expect(() => deckOf().draw()).toThrow('empty');
  });
});

describe('AdvanceCard', () => {
  test.each([
    { from: 10, to: 15 },
    { from: 15, to: 25 },
    { from: 38, to: 5 },
  ])('goes from $from to the next target, $to', ({ from, to }) => {
    const player = playerOn(from);

    new AdvanceCard('Next railroad', [5, 15, 25, 35]).applyTo(player);

    expect(player.getLocation().index).toBe(to);
  });
});

describe('GetOutOfJailCard', () => {
  test('is out of its deck while it is kept, and at the bottom once it is handed in', () => {
    const deck = deckOf('a', 'b');
    const card = new GetOutOfJailCard('free', deck);
    deck.add(card);

    card.applyTo(playerOn(10));
    expect(textsDrawn(deck, 3)).toEqual(['a', 'b', 'a']);
    card.handIn();
    expect(textsDrawn(deck, 3)).toEqual(['b', 'a', 'free']);
  });
});
