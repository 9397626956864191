import type { Failure, JobResult } from '../job.js';
import { clearLabels } from '../labels/clear-labels.js';
import type { Attempt } from './engine.js';
import { standaloneSvg } from './standalone-svg.js';

const ERROR_PLACE = /^\[From .*\(line (?<line>\d+)\)/;
const CRASH_CAUSE = /^An error has occurred(?: : |!)(?<cause>.*)/;
const CRASH_NOTICE = /^PlantUML \(.*\) has crashed\.$/;
const LAYOUT_CRASH = 'You should send a mail to plantuml@gmail.com';

/** The engine reports most errors as a success, with a picture of the message. This tells the two apart. */
export function jobResultOf({ isParsed, picture, failure }: Attempt): JobResult {
  if (failure !== undefined) return { kind: 'crashed', reason: failure };
  if (!picture) return { kind: 'done', svg: '' };
  const texts = picture.descendants().flatMap(({ tagName, textContent }) => (tagName === 'text' ? [textContent] : []));
  if (!isParsed) return rejectionIn(texts);
  const crash = crashIn(texts);
  if (crash) return crash;
  clearLabels(picture);
  return { kind: 'done', svg: standaloneSvg(picture) };
}

/** The picture quotes the source up to the line to blame, and ends with the reason. */
function rejectionIn(texts: readonly string[]): Failure {
  const line = texts.map((text) => ERROR_PLACE.exec(text)?.groups?.line).find(Boolean);
  const reason = (line ? texts.at(-1) : texts[0]) ?? '';
  return { kind: 'rejected', reason: reason.trim(), line: Number(line ?? 1) };
}

function crashIn(texts: readonly string[]): Failure | undefined {
  if (texts[0]?.startsWith(LAYOUT_CRASH)) return { kind: 'crashed', reason: 'its layout went wrong' };
  const cause = texts.map((text) => CRASH_CAUSE.exec(text)).find(Boolean);
  if (!cause || !texts.some((text) => CRASH_NOTICE.test(text))) return undefined;
  return { kind: 'crashed', reason: cause.groups?.cause ?? '' };
}
