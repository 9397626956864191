import type { Lane } from './lane.js';

/** Shows a lane as the middle of five columns. */
export class TextView {
  constructor(private readonly lane: Lane) {}

  /** A line for each row, and then one for this score. */
  render(hits: number): string {
    const symbols = Array.from({ length: this.lane.height }, (_, row) => this.lane.at(row)?.getSymbol() ?? '.');
    return [...symbols.map((symbol) => `. . ${symbol} . .`), `Hits: ${hits}`].join('\n');
  }
}
