import { all } from './dom.js';
import { keptOverReload, recall, remember } from './memory.js';

/** Keeps what the student unfolded open over a reload, and a gate open on the chapter's other pages too. */
export function keepFolds(): void {
  const folds = new Map(all<HTMLDetailsElement>('details:not(.gate)').map((fold) => [keyOf(fold), fold]));
  const kept = keptOverReload('folds', () => [...folds].map(([key, { open }]) => [key, open] as const));
  for (const [key, isOpen] of kept ?? []) folds.get(key)?.toggleAttribute('open', isOpen);

  for (const gate of all<HTMLDetailsElement>('details.gate')) {
    const key = `gate ${gate.dataset.gate}`;
    gate.open = recall<boolean>(key) ?? false;
    gate.addEventListener('toggle', () => remember(key, gate.open));
  }
}

/** A fold is known by the nearest part of the page that has a name, so it survives changes to the other parts. */
function keyOf(fold: HTMLDetailsElement): string {
  const part = fold.closest('[id]') ?? document.body;
  return `${part.id} ${all('details', part).indexOf(fold)}`;
}
