import { describe, expect, test } from 'vitest';
import { LotSquare } from '../../solution/lot-square.js';
import { PropertySquare } from '../../solution/property-square.js';
import { RailroadSquare } from '../../solution/railroad-square.js';
import { UtilitySquare } from '../../solution/utility-square.js';
import { playerWhoRolls, playerWith } from './players.js';

/** The simplest property there could be, so that these tests are about the abstract class alone. */
class FlatRentSquare extends PropertySquare {
  override getRent() {
    return 30;
  }
}

describe('PropertySquare', () => {
  test('is offered to the first player who lands on it', () => {
    const square = new FlatRentSquare('Flat', 6, 100);
    const player = playerWith(1500);

    square.landedOn(player);

    expect(player.getProperties()).toEqual([square]);
  });

  test('moves its rent from a visitor to its owner', () => {
    const square = new FlatRentSquare('Flat', 6, 100);
    const [owner, visitor] = [playerWith(500), playerWith(200)];
    square.setOwner(owner);

    square.landedOn(visitor);

    expect([owner.getCash(), visitor.getCash()]).toEqual([530, 170]);
  });

  test('does nothing to its owner, not even charge them and pay it back', () => {
    const square = new FlatRentSquare('Flat', 6, 100);
    const { player, lines } = playerWhoRolls();
    square.setOwner(player);

    square.landedOn(player);

    expect(lines).toEqual([]);
  });
});

describe('LotSquare', () => {
  test('charges its index', () => {
    expect(new LotSquare('Boardwalk', 39, 400).getRent()).toBe(39);
  });
});

describe('RailroadSquare', () => {
  test('charges nothing while it has no owner', () => {
    expect(new RailroadSquare('Short Line', 35, 200).getRent()).toBe(0);
  });

  test("charges $25 for each of its owner's railroads, and nothing for their lots", () => {
    const owner = playerWith(1500);
    const railroad = new RailroadSquare('Short Line', 35, 200);

    owner.attemptPurchase(railroad);
    owner.attemptPurchase(new LotSquare('Boardwalk', 39, 400));
    expect(railroad.getRent()).toBe(25);
    owner.attemptPurchase(new RailroadSquare('Reading Railroad', 5, 200));
    expect(railroad.getRent()).toBe(50);
  });
});

describe('UtilitySquare', () => {
  test("charges four times the visitor's roll", () => {
    const { player, cup } = playerWhoRolls(3, 6);
    cup.roll();

    expect(new UtilitySquare('Water Works', 28, 150).getRent(player)).toBe(36);
  });
});
