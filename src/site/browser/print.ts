import { type Room, sheetsFor, type Sheets } from '../paper.js';
import { all, one, sizesOf } from './dom.js';
import { recall, remember } from './memory.js';

const AUTHOR = 'author';

/** Makes the Print button work, and gets the page ready whichever way it is printed. */
export function offerPrinting(): void {
  const name = document.querySelector<HTMLInputElement>('.author-name');
  if (name) {
    name.value = recall<string>(AUTHOR, 'localStorage') ?? '';
    name.addEventListener('input', () => remember(AUTHOR, name.value, 'localStorage'));
  }
  const prepare = (): void => {
    for (const author of all('.author')) author.textContent = name?.value.trim() ?? '';
    for (const time of all<HTMLTimeElement>('.byline time')) {
      const date = time.dateTime ? new Date(time.dateTime) : new Date();
      time.textContent = date.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
    }
    all('main .canvas.measured:not(:has(+ .on-paper))').forEach(addPaperCopies);
  };
  for (const button of all('[data-print]')) button.addEventListener('click', () => print());
  addEventListener('beforeprint', prepare);
  matchMedia('print').addEventListener('change', prepare);
}

/** The page cannot tell which way the paper lies, so there is a copy for each, and the styles choose. */
function addPaperCopies(canvas: HTMLElement): void {
  const picture = one('svg, img', canvas);
  const sizes = sizesOf(canvas);
  const copies = (['portrait', 'landscape'] as const).map((way) => {
    const copy = span(`on-paper ${way}`);
    const layouts = sheetsFor(sizes, way);
    copy.append(
      ...layouts.flatMap((sheets) => sheets.parts.map((part, index) => sheetOf(picture, sheets, part, index))),
    );
    if (layouts.length > 1) {
      copy.firstElementChild?.classList.add('overview');
      copy.firstElementChild?.prepend('The whole diagram. Its parts follow, large enough to read.');
    }
    return copy;
  });
  canvas.after(...copies);
}

function sheetOf(
  picture: HTMLElement,
  { parts, window, whole, isTurned }: Sheets,
  part: Sheets['parts'][number],
  index: number,
): HTMLElement {
  const copy = picture.cloneNode(true) as HTMLElement;
  resize(copy, whole).style.margin = `${-part.top}px 0 0 ${-part.left}px`;
  const crop = resize(span(isTurned ? 'crop turned' : 'crop'), window);
  crop.append(copy);
  const place = resize(span('place-on-paper'), isTurned ? { width: window.height, height: window.width } : window);
  place.append(crop);
  const sheet = span('paper-sheet');
  if (parts.length > 1) sheet.append(`Part ${index + 1} of ${parts.length} (${part.name}). The parts overlap.`);
  sheet.append(place);
  return sheet;
}

function span(className: string): HTMLElement {
  return Object.assign(document.createElement('span'), { className });
}

function resize(element: HTMLElement, { width, height }: Room): HTMLElement {
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
  return element;
}
