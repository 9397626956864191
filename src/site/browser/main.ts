// The script of every page. Each part looks for its own elements, and does nothing on a page that has none.
import { offerChoices } from './choices.js';
import { all } from './dom.js';
import { facts } from './facts.js';
import { equipFigures } from './figures.js';
import { keepFolds } from './folds.js';
import { highlightListings } from './highlight.js';
import { followEditions } from './live.js';
import { keptOverReload } from './memory.js';
import { connectLinks } from './navigation.js';
import { offerSourcePanel } from './source-panel.js';
import { Stepper } from './stepper.js';

connectLinks();
keepFolds();
offerChoices();
highlightListings(document);
for (const root of all('.stepper')) new Stepper(root).followAddress();
equipFigures();
offerSourcePanel();
keepScroll();
if (facts.live) followEditions(facts.live);

/** The browser's own attempt comes too early, before the folds have been opened again. */
function keepScroll(): void {
  history.scrollRestoration = 'manual';
  const top = keptOverReload('scroll', () => scrollY);
  if (top === undefined) return;
  scrollTo(0, top);
  addEventListener('load', () => scrollTo(0, top));
}
