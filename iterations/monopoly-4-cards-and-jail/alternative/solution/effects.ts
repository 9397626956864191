import type { JailSquare } from './jail-square.js';
import type { Player } from './player.js';

/** What a card does. */
export interface Effect {
  /** Acts on the player. It calls `putBack` once the card may return to its deck, which may be turns later. */
  happenTo(player: Player, putBack: () => void): void;
}

/** Money that comes in or, if the amount is negative, goes out. */
export class Payment implements Effect {
  constructor(private readonly amount: number) {}

  happenTo(player: Player, putBack: () => void): void {
    putBack();
    if (this.amount < 0) player.reduceCash(-this.amount);
    else player.addCash(this.amount);
  }
}

/** A move, whose length may depend on the index of the square that it starts from. */
export class Journey implements Effect {
  constructor(private readonly distanceFrom: (index: number) => number) {}

  happenTo(player: Player, putBack: () => void): void {
    putBack();
    player.move(this.distanceFrom(player.getLocation().index));
  }
}

/** Being sent to jail. */
export class Arrest implements Effect {
  constructor(private readonly jail: JailSquare) {}

  happenTo(player: Player, putBack: () => void): void {
    putBack();
    this.jail.admit(player);
  }
}

/** The right to leave jail once without paying. */
export class Pardon implements Effect {
  constructor(private readonly jail: JailSquare) {}

  happenTo(player: Player, putBack: () => void): void {
    this.jail.recordPardon(player, putBack);
  }
}
