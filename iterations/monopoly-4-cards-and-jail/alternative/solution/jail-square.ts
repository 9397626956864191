import type { Player } from './player.js';
import { Square } from './square.js';

/** The jail, which knows who is held there and on what terms they leave. */
export class JailSquare extends Square {
  /** What it costs to leave, in dollars. */
  static readonly FINE = 50;

  private readonly prisoners: Set<Player> = new Set();
  /** For each player's name, what to do as each of their pardons is used. The oldest is first. */
  private readonly pardons: Map<string, (() => void)[]> = new Map();

  /** A visitor is no prisoner, so nothing happens. */
  override landedOn(): void {}

  /** Puts the player here as a prisoner. */
  admit(player: Player): void {
    this.prisoners.add(player);
    player.setLocation(this);
  }

  /** Whether the player is a prisoner. */
  holds(player: Player): boolean {
    return this.prisoners.has(player);
  }

  /** Lets the player off one later fine, and calls `onUse` then. */
  recordPardon(player: Player, onUse: () => void): void {
    this.pardons.set(player.name, [...(this.pardons.get(player.name) ?? []), onUse]);
  }

  /** Frees a prisoner, for a pardon or else for the fine. */
  release(player: Player): void {
    this.prisoners.delete(player);
    const usePardon = this.pardons.get(player.name)?.shift();
    if (usePardon) usePardon();
    else player.reduceCash(JailSquare.FINE);
  }
}
