import type { Frame } from './frame.js';
import type { Game } from './game.js';
import { Rack } from './rack.js';
import { pinsOf } from './rules.js';
import { TextTable } from './text-table.js';

/** Shows a game in a scorer's notation. It only asks questions, and the game does not know that it exists. */
export class Scoresheet {
  /** Stands for a roll not made, and for a total not known. */
  static readonly BLANK = '-';
  /** For clearing the pins with a first roll, and with a second. A third has no mark of its own. */
  static readonly CLEARING_MARKS: readonly string[] = ['X', '/'];

  /** Makes a sheet for this game, with a column for each frame. */
  constructor(
    private readonly game: Game,
    private readonly frameCount: number,
  ) {}

  /** The game as it stands: a heading, then for each player an empty line, their marks and their totals. */
  render(): string {
    const table = new TextTable();
    table.addRow(['Frame', ...Array.from({ length: this.frameCount }, (_, index) => String(index + 1))]);
    for (const player of this.game.getPlayers()) {
      const frames = player.getFrames();
      const totals = player.getRunningTotals();
      table.addRow([]);
      table.addRow([player.name, ...frames.map((frame) => this.marksOf(frame))]);
      table.addRow(['', ...frames.map((_, index) => String(totals[index] ?? Scoresheet.BLANK))]);
    }
    return table.render();
  }

  /** One mark for each of the frame's boxes, with commas between: `7,-`, `0,/`, `X,-`, `X,3,/`. */
  private marksOf(frame: Frame): string {
    const marks: string[] = [];
    let atRack: number[] = [];
    for (const pins of frame.getRolls()) {
      atRack.push(pins);
      const isCleared = pinsOf(atRack) === Rack.PINS;
      const mark = isCleared ? Scoresheet.CLEARING_MARKS[atRack.length - 1] : undefined;
      marks.push(mark ?? String(pins));
      if (isCleared) atRack = [];
    }
    while (marks.length < frame.getBoxCount()) marks.push(Scoresheet.BLANK);
    return marks.join(',');
  }
}
