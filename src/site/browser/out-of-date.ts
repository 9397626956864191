import { all, one } from './dom.js';
import { workFactsOf } from './facts.js';

const OLD = 'Your work has changed since this page was drawn. To draw it again, run: npm run diagrams';

/** What each source has to say. The server knows more than the facts do. */
const reasons = { live: '', facts: '' };

/** Shows why the page may be out of date or, given no words, takes that reason back. */
export function sayOutOfDate(source: keyof typeof reasons, words: string): void {
  reasons[source] = words;
  const text = reasons.live || reasons.facts;
  one('.out-of-date').textContent = text;
  document.body.classList.toggle('is-out-of-date', text !== '');
}

/** A page says which version of the student's work it shows, and the facts say which was last seen. */
export function checkVersions(): void {
  const isOld = ({ dataset }: HTMLElement): boolean => {
    const latest = workFactsOf(dataset.workOf)?.version;
    return latest !== undefined && latest !== dataset.version;
  };
  if (all('[data-work-of]').some(isOld)) sayOutOfDate('facts', OLD);
}
