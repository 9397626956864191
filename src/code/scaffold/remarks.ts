import type { Finding } from '../../model/finding.js';
import { placeOf, type Place } from '../../model/place.js';

/** Says aloud that the code is not quite what the design draws at some place. */
export type Remark = (at: Place, subject: string, message: string, fix: string) => void;

export function warning(rule: string, at: Place, subject: string, message: string, fix: string): Finding {
  return { rule, severity: 'warning', subject, message, fix, ...placeOf(at) };
}

/** The name as code can have it, with a remark if that is not how it is drawn. */
export function usableName(element: Place & { readonly name: string }, name: string, remark: Remark): string {
  if (name !== element.name) {
    const message = `"${element.name}" cannot be a name in TypeScript here, so the code has ${name}.`;
    remark(element, element.name, message, 'Give it the same usable name in the design and in the code.');
  }
  return name;
}
