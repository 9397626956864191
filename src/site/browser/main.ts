// The script of every page. Each part looks for its own elements, and does nothing on a page that has none.
import { offerComparisons } from './comparisons.js';
import { showPlace } from './contents.js';
import { all } from './dom.js';
import { offerEnlarging } from './enlarge.js';
import { facts, loadOwnFacts } from './facts.js';
import { equipFigures, showChangedClasses } from './figures.js';
import { keepFolds } from './folds.js';
import { highlightListings } from './highlight.js';
import { followEditions } from './live.js';
import { joinAnnotations, revealFirstAnnotation } from './annotations.js';
import { keptOverReload } from './memory.js';
import { connectLinks } from './navigation.js';
import { checkVersions } from './out-of-date.js';
import { offerPrinting } from './print.js';
import { offerSourcePanel } from './source-panel.js';
import { Stepper } from './stepper.js';

void loadOwnFacts().then(() => {
  connectLinks();
  checkVersions();
});
keepFolds();
all('.comparisons').forEach(offerComparisons);
for (const tutor of all('.tutor')) {
  joinAnnotations(tutor);
  revealFirstAnnotation(tutor);
}
highlightListings(document);
all('[data-opens-on]').forEach(showChangedClasses);
// A picture gets its old framing back first, so that the lit arrow is then brought into it.
equipFigures();
for (const root of all('.stepper')) new Stepper(root).followAddress();
all('.contents').forEach(showPlace);
offerSourcePanel();
offerEnlarging();
offerPrinting();
keepScroll();
if (facts.live) followEditions(facts.live);

/** After a reload, the browser's own attempt comes too early, before the folds have been opened again. */
function keepScroll(): void {
  const top = keptOverReload('scroll', () => scrollY);
  if (top === undefined) return;
  scrollTo(0, top);
  addEventListener('load', () => scrollTo(0, top));
}
