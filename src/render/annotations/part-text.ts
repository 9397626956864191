import type { Attribute } from '../../model/class-diagram.js';
import { memberText } from '../../model/notation.js';
import { isLink, type Part } from '../../model/parts.js';

const SHAFTS: Readonly<Record<string, string>> = { inheritance: 'extends', realization: 'implements' };

/** A part in a few words: `Order.checkOut`, `Shelf → Book`, `pay(20)`, `[cash > 0]`. */
export function partText({ element, owner, list }: Part): string {
  const { kind = '', name, label, from, to, role, event } = element;
  if (list === 'steps' && label) return label.replaceAll('\n', ' ');
  const word = role || event || label;
  if (isLink(element)) return `${from} ${SHAFTS[kind] ?? '→'} ${to}${word ? ` (${word})` : ''}`;
  if (name !== undefined) return owner?.element.name ? `${owner.element.name}.${name}` : name;
  if ('guard' in element && element.guard) return `[${String(element.guard)}]`;
  if ('operator' in element) return String(element.operator);
  if ('lifeline' in element) return `${kind} ${String(element.lifeline)}`;
  if ('text' in element) return `${kind} ${String(element.text)}`;
  return label ?? (owner ? partText(owner) : kind);
}

/** The same, but a class has its kind, and a member its signature in place of its class. */
export function additionText(part: Part): string {
  if (part.list === 'classes')
    return `${part.element.kind?.replace('abstract', 'abstract class')} ${part.element.name}`;
  return part.owner?.element.name && part.element.name ? memberText(part.element as Attribute) : partText(part);
}
