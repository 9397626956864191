// The script of the class page: a heading sorts the table by its column, and a second time the other way.
const headings = [...document.querySelectorAll<HTMLTableCellElement>('.sortable thead th')];
const body = document.querySelector<HTMLTableSectionElement>('.sortable tbody');

function compare(one?: HTMLElement, other?: HTMLElement): number {
  const byNumber = Number(one?.dataset.value) - Number(other?.dataset.value);
  return byNumber || (one?.innerText ?? '').localeCompare(other?.innerText ?? '');
}

function sortBy(heading: HTMLTableCellElement): void {
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const each of headings) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const at = heading.cellIndex;
  body?.append(...[...body.rows].sort((a, b) => sign * compare(a.cells[at], b.cells[at])));
}

for (const heading of headings) heading.addEventListener('click', () => sortBy(heading));

export {};
