import { Board } from './board.js';
import { Cup } from './cup.js';
import type { GameListener } from './game-listener.js';
import { Player } from './player.js';

type GameState = 'awaiting players' | 'ready' | 'finished';

/** One game from start to end. It receives the system operations, and hands the work on. */
export class MonopolyGame {
  /** The fewest players that a game can have. */
  static readonly MINIMUM_PLAYERS = 2;
  /** The most players that a game can have. */
  static readonly MAXIMUM_PLAYERS = 8;

  private readonly board: Board;
  private readonly cup: Cup;
  /** The players in the order of their turns. A new game has none. */
  private readonly players: Player[] = [];
  /** A new game is `awaiting players`. */
  private state: GameState = 'awaiting players';

  /** Creates the board, and then a cup whose dice take their faces from `randomFace`. */
  constructor(
    randomFace: () => number,
    private readonly listener: GameListener,
  ) {
    throw new Error('not implemented: MonopolyGame.constructor');
  }

  /**
   * Creates the players, named `Player 1`, `Player 2` and so on. The game is then `ready`.
   * @throws Error if the game is not `awaiting players`.
   * @throws RangeError if the number is not a whole number from 2 to 8. Its message names both limits.
   */
  initialize(numberOfPlayers: number): void {
    throw new Error('not implemented: MonopolyGame.initialize');
  }

  /**
   * Plays that many rounds, counted from 1, and tells the listener `gameEnded`. The game is then `finished`.
   * @throws Error if the game is not `ready`.
   */
  playGame(rounds: number): void {
    if (this.state !== 'ready') throw new Error(`A game that is ${this.state} cannot be played.`);

    for (let round = 1; round <= rounds; round++) {
      this.playRound(round);
    }
    this.state = 'finished';
    this.listener.gameEnded(this.players);
  }

  /** Plays one round, in which every player has one turn, in order. The listener hears `roundStarted` first. */
  private playRound(round: number): void {
    this.listener.roundStarted(round);
    for (const player of this.players) {
      player.takeTurn();
    }
  }
}
