import { frameOf, smallestTextIn } from '../render/regions/shapes.js';
import { type Content, html, type Html } from './html.js';

/** The size of the text in a drawing that states none. */
const USUAL_TEXT = 12;

/**
 * The frame in which a picture scrolls. It tells the styles and the script how large the picture is, and how large
 * its smallest text, so that neither a screen nor paper shrinks it too far. It may stand inside a paragraph.
 * @param svg Absent for a picture of another kind, such as a photograph.
 */
export function frame(svg: string | undefined, title: string, content: Content): Html {
  const { left, top, right, bottom } = frameOf(svg ?? '');
  const text = smallestTextIn(svg ?? '') ?? USUAL_TEXT;
  const sizes = right > left && `--width: ${right - left}; --height: ${bottom - top}; --text: ${text}`;
  return html`<span
    class="canvas ${sizes ? 'measured' : 'unmeasured'}"
    tabindex="0"
    role="group"
    aria-label="${title}"
    style="${sizes}"
    ><span class="sheet">${content}</span></span
  >`;
}
