/** A six-sided die. */
export class Die {
  /** The face that is up. A die that has never been rolled shows 1. */
  private faceValue: number = 1;

  /** Makes a die that takes its luck from `randomFace`, which gives a number from 1 to 6 at each call. */
  constructor(private readonly randomFace: () => number) {}

  /** Turns up a new face. Each roll uses up exactly one number from `randomFace`. */
  roll(): void {
    this.faceValue = this.randomFace();
  }

  /** The face that is up. It stays the same until the next roll. */
  getFaceValue(): number {
    return this.faceValue;
  }

  /** Whether the other die shows the same face. */
  matches(other: Die): boolean {
    return this.faceValue === other.getFaceValue();
  }
}
