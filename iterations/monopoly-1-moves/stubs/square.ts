/** One place on the board. */
export class Square {
  /** Makes a square. Its `index` counts clockwise from Go, which is 0. */
  constructor(
    readonly name: string,
    readonly index: number,
  ) {}
}
