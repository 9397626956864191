import type { SwitchOff } from '../../model/element.js';
import { placeOf, type Place } from '../../model/place.js';
import type { CommentedLine } from '../source/comments.js';

const SWITCH_OFF = /^\/?'\s*review-off:(?<rules>[-\w,\s]*)/i;
const BETWEEN_RULES = /[,\s]+/;

/**
 * Each `review-off` comment, placed at the line that it shares or else the next line of the diagram.
 * One above the first line also applies at `start`, where findings about the whole diagram stand.
 */
export function switchOffsOf(lines: readonly CommentedLine[], start: Place): SwitchOff[] {
  const switchOffs: SwitchOff[] = [];
  let rules: string[] = [];
  let isAtTop = true;
  for (const line of lines) {
    const named = SWITCH_OFF.exec(line.comment)?.groups?.rules?.split(BETWEEN_RULES) ?? [];
    rules.push(...named.filter((rule) => rule !== ''));
    if (line.code === '') continue;
    if (rules.length > 0) switchOffs.push({ ...placeOf(line), rules });
    if (rules.length > 0 && isAtTop) switchOffs.push({ ...placeOf(start), rules });
    rules = [];
    isAtTop = false;
  }
  return switchOffs;
}
