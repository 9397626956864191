import type { Submission } from '../course/submission.js';
import { digest } from '../files/digest.js';
import { isInside, portablePath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { quoted } from './course-files.js';
import { html, type Html } from './html.js';

/** A checksum of what a student has written. A page that was drawn from another version is out of date. */
export function workVersion({ folder, design, code, tests, scenarios }: Submission): string {
  const own = [
    ...[design, code, tests].flatMap((part) => filesUnder(part)),
    ...scenarios.filter((file) => isInside(folder, file)),
  ];
  return digest(...own.flatMap((file) => [portablePath(folder, file), JSON.stringify(quoted(file))]));
}

/** The attributes by which the page's script knows which version an element tells of. */
export function versionAttributes(submission: Submission): Html | false {
  return (
    submission.side === 'work' &&
    html`data-work-of="${submission.chapter.name}" data-version="${workVersion(submission)}"`
  );
}
