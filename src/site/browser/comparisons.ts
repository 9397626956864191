import { all, isTyping, one, targetOf } from './dom.js';
import { joinAnnotations, revealFirstAnnotation } from './annotations.js';
import { keptOverReload } from './memory.js';
import { reveal, revealMost } from './reveal.js';

/** Shows the diagram that the address names, or else the first that differs, and joins its annotations to its findings. */
export function offerComparisons(root: HTMLElement): void {
  const sections = all('.comparison', root);
  const show = (): void => {
    const named = sections.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash);
    // An address that names another part of the page leaves the diagram as it is.
    const wanted = named?.id ?? (location.hash ? one('.comparison:not([hidden])', root).id : root.dataset.first);
    for (const section of sections) section.hidden = section.id !== wanted;
    for (const tab of all<HTMLAnchorElement>('.diagram-tabs a', root)) {
      tab.setAttribute('aria-current', String(decodeURIComponent(tab.hash) === `#${wanted}`));
    }
    all('.diagram-tabs [aria-current=true]', root).forEach((tab) => reveal(tab, one('.diagram-tabs', root)));
    revealFirstAnnotation(one('.comparison:not([hidden])', root));
  };
  const flip = (): void => {
    const hadFocus = document.activeElement?.closest('.of-design, .of-code');
    root.classList.toggle('shows-code');
    const pane = root.classList.contains('shows-code') ? '.of-code' : '.of-design';
    showSameClasses(one('.comparison:not([hidden])', root));
    if (hadFocus) one(`.comparison:not([hidden]) ${pane} [data-flip]`, root).focus({ preventScroll: true });
  };

  root.classList.toggle('shows-code', keptOverReload('code', () => root.classList.contains('shows-code')) ?? false);
  root.addEventListener('click', (event) => {
    if (targetOf(event, '[data-flip]')) flip();
    const tab = targetOf(event, '.diagram-tabs a');
    if (!tab) return;
    // The browser would scroll the tabs out of sight.
    event.preventDefault();
    history.pushState(null, '', tab.getAttribute('href'));
    root.classList.remove('shows-code');
    show();
  });
  addEventListener('keydown', (event) => {
    if (event.key.toLowerCase() === 'c' && !isTyping(event)) flip();
  });
  addEventListener('popstate', show);
  root.closest('.gate')?.addEventListener('toggle', show);
  sections.forEach(joinAnnotations);
  show();
}

/** The first time that it is shown, the code's diagram has the design's classes in the middle of its frame. */
function showSameClasses(section: HTMLElement): void {
  const drawn = all('.of-design [data-class]', section).map(({ dataset }) => dataset.class);
  const same = all('.of-code [data-class]', section).filter(({ dataset }) => drawn.includes(dataset.class));
  if (same.length === 0 || section.dataset.centred) return;
  section.dataset.centred = 'true';
  revealMost(same, one('.of-code .canvas', section));
}
