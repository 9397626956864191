import { LOOKS } from '../../model/annotation-looks.js';
import type { Annotation } from '../../model/element.js';
import { listed } from '../../model/words.js';
import { type Annotated, type Callout, headingOf } from './annotate.js';
import { partText } from './part-text.js';

/** One item of the key under an annotated picture. */
export interface KeyItem {
  readonly verdict: Annotation['verdict'];
  readonly badge: string;
  readonly text: string;
}

const MOST_NAMED = 6;

/** `✗ 2`, or the sign alone for what is no difference. */
export function badgeOf({ verdict, isDifference, id }: Callout): string {
  return isDifference ? `${LOOKS[verdict].sign} ${id}` : LOOKS[verdict].sign;
}

/** What an annotation says when it has no finding to say it. */
export function calloutText({ parts, additions, verdict, detail }: Callout): string {
  const names = [...new Set(parts.length > 0 ? parts.map(partText) : additions.map(({ text }) => text))];
  const named =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
  return `${listed(named)}: ${LOOKS[verdict].meaning}${detail ? ` (${detail})` : ''}`;
}

/** What the annotations mean, for a picture that stands alone in a file. */
export function keyOf({ callouts, remarks, annotations }: Annotated): KeyItem[] {
  const agrees = [...annotations.values()].some((mark) => mark?.verdict === 'both');
  const item = (verdict: Annotation['verdict'], text: string): KeyItem => ({
    verdict,
    badge: LOOKS[verdict].sign,
    text,
  });
  return [
    ...callouts.map((each) => ({ verdict: each.verdict, badge: badgeOf(each), text: itemText(each) })),
    ...remarks.map(({ severity, message }) => item(severity === 'error' ? 'only-in-design' : 'unchecked', message)),
    ...(agrees ? [item('both', 'in both the design and the code')] : []),
  ];
}

function itemText(callout: Callout): string {
  const { findings, parts, additions } = callout;
  if (parts.length === 0) {
    return `${headingOf(callout)}: only the code has ${listed(additions.map(({ text }) => text))}`;
  }
  return findings.length > 0 ? findings.map(({ message }) => message).join('; ') : calloutText(callout);
}
