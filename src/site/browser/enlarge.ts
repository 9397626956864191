import { ZOOM_TOOLS } from '../zoom-tools.js';
import { html } from '../html.js';
import { all, fill, one, targetOf } from './dom.js';
import { equip } from './figures.js';
import { overlayDialog } from './overlay-dialog.js';

/** Lets any picture in a lesson fill the window, at a size that can be read. */
export function offerEnlarging(): void {
  const pictures = all('.prose .picture');
  if (pictures.length === 0) return;
  const open = overlayDialog('enlarged', 'Enlarged picture', (dialog, index: number) => {
    const canvas = pictures[index]?.querySelector('.canvas');
    if (!canvas) return dialog.close();
    fill(
      dialog,
      html`<figure class="diagram">
        <figcaption>
          <span class="caption">${canvas.ariaLabel ?? ''}</span>
          <span class="tools">${ZOOM_TOOLS} <button data-close>Close</button></span>
        </figcaption>
      </figure>`,
    );
    const figure = one('figure', dialog);
    figure.append(canvas.cloneNode(true));
    equip(figure);
  });
  pictures.forEach((picture, index) => {
    picture.addEventListener('click', (event) => {
      if (targetOf(event, 'img, button') && !targetOf(event, 'a')) open(index);
    });
  });
}
