/** What a frame still needs before its score is known. */
export type FrameState =
  'ready' | 'awaiting second roll' | 'awaiting two bonus rolls' | 'awaiting one bonus roll' | 'scored';

/** One turn at ten pins. A strike or a spare goes on collecting rolls, as its bonus, after the turn is over. */
export class Frame {
  protected readonly rolls: number[] = [];
  protected readonly bonusRolls: number[] = [];

  /** Where the frame stands. It is worked out from the rolls, so it can never disagree with them. */
  get state(): FrameState {
    throw new Error('not implemented: Frame.state');
  }

  /**
   * Records one of the frame's own rolls.
   *
   * @throws Error unless the frame {@link isAwaitingRoll}. Nothing changes.
   */
  addRoll(pins: number): void {
    throw new Error('not implemented: Frame.addRoll');
  }

  /**
   * Counts a later roll towards this frame's score.
   *
   * @throws Error unless the frame {@link isAwaitingBonus}. Nothing changes.
   */
  addBonus(pins: number): void {
    throw new Error('not implemented: Frame.addBonus');
  }

  /** Whether it has had no roll yet, or one that left pins standing. */
  isAwaitingRoll(): boolean {
    throw new Error('not implemented: Frame.isAwaitingRoll');
  }

  /** Whether it is a strike or a spare that still lacks a bonus roll. */
  isAwaitingBonus(): boolean {
    throw new Error('not implemented: Frame.isAwaitingBonus');
  }

  /** Whether the player's turn is over: after a strike or two rolls, even if a bonus is still to come. */
  isFinished(): boolean {
    throw new Error('not implemented: Frame.isFinished');
  }

  /** The frame's pins plus its bonus, or undefined while any roll that counts is still to come. */
  getScore(): number | undefined {
    throw new Error('not implemented: Frame.getScore');
  }

  /** The rolls bowled during this frame's turn. */
  getRolls(): readonly number[] {
    throw new Error('not implemented: Frame.getRolls');
  }

  /** How many rolls the frame has room for: two, even if a strike leaves one unused. */
  getBoxCount(): number {
    throw new Error('not implemented: Frame.getBoxCount');
  }

  /** Whether the frame's own rolls knocked all ten pins down. */
  protected earnsBonus(): boolean {
    throw new Error('not implemented: Frame.earnsBonus');
  }
}

/** The pins of all these rolls together. */
function pinsOf(rolls: readonly number[]): number {
  throw new Error('not implemented: pinsOf');
}
