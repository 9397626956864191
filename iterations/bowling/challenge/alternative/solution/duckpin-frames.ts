import { Frame } from './frame.js';
import { LastFrame } from './last-frame.js';

/** A frame with room for three rolls. */
export class DuckpinFrame extends Frame {
  protected override getRollLimit(): number {
    return 3;
  }
}

/** A last frame with room for three rolls. It cannot extend DuckpinFrame as well, so it says so again. */
export class DuckpinLastFrame extends LastFrame {
  protected override getRollLimit(): number {
    return 3;
  }
}
