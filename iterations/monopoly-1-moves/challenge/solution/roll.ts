/** What one throw of the dice showed. It never changes, however often the dice are rolled again. */
export class Roll {
  /** Makes a record of these faces, one for each die. */
  constructor(private readonly faces: readonly number[]) {}

  /** The sum of the faces. */
  getTotal(): number {
    return this.faces.reduce((total, face) => total + face, 0);
  }

  /** Whether the dice showed the same face. */
  isDouble(): boolean {
    return this.faces.every((face) => face === this.faces[0]);
  }
}
