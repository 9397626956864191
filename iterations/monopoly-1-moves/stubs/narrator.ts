import type { GameListener } from './game-listener.js';
import type { Player } from './player.js';
import type { Square } from './square.js';

/** Puts a game into words. No other class knows how the trace is worded. */
export class Narrator implements GameListener {
  /** Makes a narrator that hands each line to `print`. */
  constructor(private readonly print: (line: string) => void) {}

  /** Prints `Round 1`. */
  roundStarted(round: number): void {
    this.print(`Round ${round}`);
  }

  /** Prints `Player 1 rolls 7`. */
  playerRolled(player: Player, total: number): void {
    this.print(`${player.name} rolls ${total}`);
  }

  /** Prints `Player 1 lands on Square 7`. */
  playerLanded(player: Player, square: Square): void {
    this.print(`${player.name} lands on ${square.name}`);
  }

  /** Prints `Player 1 ends on Square 12`, a line a player. */
  gameEnded(players: readonly Player[]): void {
    for (const player of players) {
      this.print(`${player.name} ends on ${player.getLocation().name}`);
    }
  }
}
