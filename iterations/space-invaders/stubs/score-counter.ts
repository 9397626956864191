/** Counts the hits. It outlives the bunker, which is why the bunker does not keep the count. */
export class ScoreCounter {
  private hits: number = 0;

  /** Adds one hit. */
  countHit(): void {
    throw new Error('not implemented: ScoreCounter.countHit');
  }

  /** How many hits it has counted. */
  getHits(): number {
    throw new Error('not implemented: ScoreCounter.getHits');
  }
}
