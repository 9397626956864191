import type { Player } from './player.js';
import type { Square } from './square.js';

/** Hears what happens in a game. The domain classes tell it, and never learn what it does with the news. */
export interface GameListener {
  /** A round is about to be played. The first is round 1. */
  roundStarted(round: number): void;

  /** A player has rolled the dice, whose faces add up to `total`. */
  playerRolled(player: Player, total: number): void;

  /** A roll has brought a player to a square. */
  playerLanded(player: Player, square: Square): void;

  /** A player has been put on a square without rolling. */
  playerWasSent(player: Player, square: Square): void;

  /** A player has been given some dollars. */
  playerReceived(player: Player, amount: number): void;

  /** A player has parted with some dollars. */
  playerPaid(player: Player, amount: number): void;

  /** A player has become the owner of a square. */
  playerBought(player: Player, square: Square): void;

  /** A player could not pay, and is out of the game. */
  playerWentBankrupt(player: Player): void;

  /** The game is over. The players are in the order of their turns. */
  gameEnded(players: readonly Player[]): void;

  /** A player has won the game, alone or in a tie. */
  playerWon(player: Player): void;
}
