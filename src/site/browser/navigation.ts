import { type Side, SIDES } from '../page-data.js';
import { all } from './dom.js';
import { apiLink, facts, factsOf, workFactsOf } from './facts.js';
import { recall, remember } from './memory.js';

/** Gives an address to each link whose page exists, and says of the others why they lead nowhere. */
export function connectLinks(): void {
  // The home page tells of the student's own work, so that is where its links lead.
  if (document.querySelector('.front')) for (const { name } of facts.chapters) remember(`side ${name}`, undefined);
  for (const { dataset } of all('.switch')) remember(`side ${dataset.chapter}`, dataset.side);
  for (const link of all<HTMLAnchorElement>('a[data-chapter]')) connectSubmissionLink(link);
  for (const link of all<HTMLAnchorElement>('a[data-api]')) {
    const href = apiLink(link.dataset.api, ['index.html']);
    if (href) Object.assign(link, { href, hidden: false });
  }
  // The other submission opens at the same diagram or step, if it has one of that name.
  for (const link of all<HTMLAnchorElement>('.switch a[href]')) {
    link.addEventListener('click', () => (link.hash = location.hash));
  }
}

function connectSubmissionLink(link: HTMLAnchorElement): void {
  const { chapter, reference } = link.dataset;
  const known = { work: workFactsOf(chapter), reference: factsOf(chapter) };
  const drawn = SIDES.filter((side) => link.dataset[side] !== undefined && known[side]?.isDrawn);
  const last = recall<Side>(`side ${chapter}`);
  const side = drawn.find((each) => each === last) ?? drawn[0];
  if (side) {
    link.href = link.dataset[side] ?? '';
    return;
  }
  link.role = 'link';
  link.ariaDisabled = 'true';
  link.title = reference
    ? 'Not drawn yet. Run: npm run diagrams'
    : 'Begin this chapter, and then run: npm run diagrams';
}
