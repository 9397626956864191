import type { Mark } from '../../model/element.js';
import { LOOKS } from '../../model/mark-looks.js';
import { listed } from '../../model/words.js';
import { type Annotated, type Annotation, headingOf } from './annotate.js';
import { partText } from './part-text.js';

/** One item of the key under a marked picture. */
export interface KeyItem {
  readonly verdict: Mark['verdict'];
  readonly badge: string;
  readonly text: string;
}

const MOST_NAMED = 6;

/** `✗ 2`, or the sign alone for what is no difference. */
export function badgeOf({ verdict, isDifference, id }: Annotation): string {
  return isDifference ? `${LOOKS[verdict].sign} ${id}` : LOOKS[verdict].sign;
}

/** What an annotation says when it has no finding to say it. */
export function annotationText({ parts, additions, verdict, detail }: Annotation): string {
  const names = [...new Set(parts.length > 0 ? parts.map(partText) : additions.map(({ text }) => text))];
  const named =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
  return `${listed(named)}: ${LOOKS[verdict].meaning}${detail ? ` (${detail})` : ''}`;
}

/** What the marks mean, for a picture that stands alone in a file. */
export function keyOf({ annotations, remarks, marks }: Annotated): KeyItem[] {
  const agrees = [...marks.values()].some((mark) => mark?.verdict === 'both');
  const item = (verdict: Mark['verdict'], text: string): KeyItem => ({ verdict, badge: LOOKS[verdict].sign, text });
  return [
    ...annotations.map((each) => ({ verdict: each.verdict, badge: badgeOf(each), text: itemText(each) })),
    ...remarks.map(({ severity, message }) => item(severity === 'error' ? 'only-in-design' : 'unchecked', message)),
    ...(agrees ? [item('both', 'in both the design and the code')] : []),
  ];
}

function itemText(annotation: Annotation): string {
  const { findings, parts, additions } = annotation;
  if (parts.length === 0) {
    return `${headingOf(annotation)}: only the code has ${listed(additions.map(({ text }) => text))}`;
  }
  return findings.length > 0 ? findings.map(({ message }) => message).join('; ') : annotationText(annotation);
}
