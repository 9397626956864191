import type { Player } from './player.js';

/** One place on the board. Each kind of square decides for itself what landing there means. */
export abstract class Square {
  /** Makes a square. Its `index` counts clockwise from Go, which is 0. */
  constructor(
    readonly name: string,
    readonly index: number,
  ) {}

  /** Does whatever this square does to a player whose roll has brought them here. */
  abstract landedOn(player: Player): void;

  /** Does whatever this square does to a player who moves over it without stopping. For most, that is nothing. */
  passedBy(_player: Player): void {}
}
