import { all } from './dom.js';
import { reveal } from './reveal.js';

/** A heading is reached when it is within so many pixels of the top of the window. */
const REACHED = 100;

/** Marks the part that is being read, in a list of contents. */
export function showPlace(contents: HTMLElement): void {
  const links = all<HTMLAnchorElement>('a', contents);
  const targetOf = (link: Element): HTMLElement | null =>
    document.getElementById(link.getAttribute('href')?.slice(1) ?? '');
  const mark = (): void => {
    const here = links.findLast((link) => {
      const box = targetOf(link)?.getBoundingClientRect();
      return box && box.height > 0 && box.top < REACHED;
    });
    if (here && !here.ariaCurrent) reveal(here, contents);
    for (const link of links) link.ariaCurrent = link === here ? 'location' : null;
  };
  addEventListener('scroll', mark, { passive: true });
  for (const link of links)
    link.addEventListener('click', () => targetOf(link)?.closest('details')?.setAttribute('open', ''));
  mark();
}
