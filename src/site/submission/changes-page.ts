import { type Classifier, simpleName } from '../../model/class-diagram.js';
import type { Diagram } from '../../model/diagram.js';
import { counted, listed } from '../../model/words.js';
import { fileFold } from '../folds.js';
import { type Content, html, type Html } from '../html.js';
import { listing } from '../listing.js';
import { figure } from './figure.js';
import type { Setting } from './setting.js';
import { type FileDiff, sourceDiff } from './source-diff.js';

/** A class diagram does not show a change to a body. */
const WORDS = { added: 'Added', changed: 'With different members', removed: 'Removed' };

/** The step from the chapter before: the annotated class diagram, and the lines that changed. */
export function changesPage(setting: Setting): Content {
  const { changes, examination } = setting.rendered;
  const { before, code, side } = examination.submission;
  const diffs = before ? sourceDiff(before.code, code) : [];
  const changed = diffs.filter(({ change }) => change !== 'same');
  const same = diffs.filter(({ change }) => change === 'same').map(({ name }) => name);
  const groups = changedClasses(changes?.diagram);
  const sentence = groups.map(({ word, names }) => `${word}: ${listed(names)}.`).join(' ');
  return html`<p class="summary-of-changes">${sentence || 'No class has gained or lost a member.'}</p>
    ${changes && html`<div class="solo" data-opens-on="${JSON.stringify(groups[0]?.names.map(simpleName) ?? [])}">${figure(changes, changes.title, setting)}</div>`}
    <section>
      <h2>The source</h2>
      <p class="quiet">
        Of ${counted(diffs.length, 'file')}, ${changed.length} changed.
        ${same.length > 0 && `Untouched: ${same.join(', ')}.`}
      </p>
      ${changed.map((diff) => diffFold(diff, side === 'work'))}
    </section>`;
}

function changedClasses(diagram: Diagram | undefined): { readonly word: string; readonly names: string[] }[] {
  const classes = diagram?.kind === 'class' ? diagram.classes : [];
  const verdictOf = ({ mark, attributes, operations }: Classifier): string | undefined =>
    ['added', 'removed'].find((each) => each === mark?.verdict) ??
    ([...attributes, ...operations].some((each) => ['added', 'removed', 'changed'].includes(each.mark?.verdict ?? ''))
      ? 'changed'
      : mark?.verdict);
  return Object.entries(WORDS).flatMap(([verdict, word]) => {
    const names = classes.filter((each) => verdictOf(each) === verdict).map(({ name }) => name);
    return names.length > 0 ? { word, names } : [];
  });
}

function diffFold({ name, change, lines }: FileDiff, isOpen: boolean): Html {
  const count = (kind: 'added' | 'removed'): number => lines.filter((line) => line.change === kind).length;
  const remark = `${change}, +${count('added')} −${count('removed')}`;
  return fileFold(name, listing(name.slice(name.lastIndexOf('.') + 1), lines), { isOpen, remark });
}
