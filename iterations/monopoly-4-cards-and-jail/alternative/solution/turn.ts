import type { Cup } from './cup.js';
import type { GameListener } from './game-listener.js';
import type { JailSquare } from './jail-square.js';
import type { Player } from './player.js';

/** One turn of one player. It alone knows what doubles earn. */
export class Turn {
  /** How many doubles send a player to jail. */
  static readonly DOUBLES_FOR_JAIL = 3;

  private doubles: number = 0;

  constructor(
    private readonly player: Player,
    private readonly cup: Cup,
    private readonly jail: JailSquare,
    private readonly listener: GameListener,
  ) {}

  /** Frees the player if need be, and rolls until a roll is no double or ends in jail. */
  play(): void {
    if (this.jail.holds(this.player)) this.jail.release(this.player);
    do this.playRoll();
    while (this.cup.isDouble() && !this.jail.holds(this.player));
  }

  private playRoll(): void {
    this.cup.roll();
    this.listener.playerRolled(this.player, this.cup.getTotal());
    if (this.cup.isDouble()) this.doubles += 1;

    if (this.doubles === Turn.DOUBLES_FOR_JAIL) this.jail.admit(this.player);
    else this.player.move(this.cup.getTotal());
    this.listener.playerRested(this.player, this.player.getLocation());
  }
}
