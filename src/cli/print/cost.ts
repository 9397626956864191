import type { Cost } from '../../judge/cost.js';
import { listed } from '../../model/words.js';
import { besideReference, colour, harmless } from './terminal.js';

const ROWS: readonly (readonly [label: string, cells: (cost: Cost) => readonly string[]])[] = [
  ['New classes', (cost) => cost.added.filter(isClass)],
  ['Removed classes', (cost) => cost.removed.filter(isClass)],
  ['Renamed', (cost) => cost.renamed],
  ['Edited classes', (cost) => cost.edited.filter(isClass)],
  ['New functions', (cost) => cost.added.filter((name) => !isClass(name))],
  ['Removed functions', (cost) => cost.removed.filter((name) => !isClass(name))],
  ['Edited functions', (cost) => cost.edited.filter((name) => !isClass(name))],
  ['Most put in one old class', ({ mostGrown: most }) => (most ? [`${most.percent}%, in ${most.name}`] : [])],
  ['Conditions in old code', ({ conditionsAdded: count }) => [moreOrFewer(count)]],
  ['Old classes newly coupled', amongOldClasses],
  ['New for a tutor to ask', (cost) => cost.observations],
];

function isClass(name: string): boolean {
  return !name.endsWith('()');
}

function moreOrFewer(count: number): string {
  return count === 0 ? 'as before' : `${Math.abs(count)} ${count > 0 ? 'more' : 'fewer'}`;
}

/** A new class has to be joined to something, so its lines are no cost. */
function amongOldClasses({ couplings, added }: Cost): string[] {
  return couplings.filter((pair) => !pair.split(' → ').some((name) => added.includes(name)));
}

function predictionText(expected: readonly string[], edited: readonly string[]): string {
  const [surprises, spared] = [
    edited.filter((name) => !expected.includes(name)),
    expected.filter((name) => !edited.includes(name)),
  ];
  const outcome = [
    surprises[0] && `You also edited ${listed(surprises)}.`,
    spared[0] && `You did not edit ${listed(spared)}.`,
  ];
  return `You expected to edit ${listed(expected) || 'no class'}. ${outcome.filter(Boolean).join(' ') || 'You were right.'}`;
}

/** The student's change beside the reference's. */
export function costText(yours: Cost, reference: Cost, expected?: readonly string[]): string[] {
  const rows = ROWS.flatMap(([label, cellsOf]) => {
    const [left, right] = [cellsOf(yours), cellsOf(reference)];
    if (/functions$|^Renamed/.test(label) && left.length + right.length === 0) return [];
    const cell = (cells: readonly string[], index: number): string =>
      harmless(cells[index] ?? (index === 0 ? 'none' : ''));
    const height = Math.max(1, left.length, right.length);
    return Array.from(
      { length: height },
      (_, index) => [index === 0 ? label : '', cell(left, index), cell(right, index)] as const,
    );
  });
  return [
    colour.bold('The cost of the change'),
    ...besideReference(rows),
    ...(expected ? [harmless(predictionText(expected, yours.edited.filter(isClass)))] : []),
    'These are facts to think about, not a score. A small change can be a dear one: each rule that is',
    'squeezed into old code stands in the way of the next. Why did each edited class have to change?',
    '',
  ];
}
