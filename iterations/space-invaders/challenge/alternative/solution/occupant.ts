/** What an occupant may ask of the lane that it is in. */
export interface Neighbourhood {
  /** Puts an occupant in a row, and takes it out of any other. Off the end of the lane, it is gone. */
  put(occupant: Occupant, row: number): void;
  /** Takes an occupant out for good. */
  remove(occupant: Occupant): void;
  /** Who is in a row, if anyone. */
  at(row: number): Occupant | undefined;
}

/** Something in the lane. It does not know where it is until it is told to act. */
export interface Occupant {
  /** The one character that pictures it now. */
  getSymbol(): string;
  /** Takes one short step, from this row. */
  act(row: number, lane: Neighbourhood): void;
  /** Answers a hit. */
  takeHit(lane: Neighbourhood): void;
}
