import { apply, updatesFor } from '../../workbook/authoring/generated-files.js';
import { type ChapterFlags, someChapters, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { say, shown } from '../print/terminal.js';

export function run(typed: string | undefined, flags: ChapterFlags): number {
  const updates = someChapters(theCourse(), typed, flags).flatMap(updatesFor);
  for (const update of updates) {
    apply(update);
    say(`${update.content === undefined ? 'Removed' : 'Wrote'} ${shown(update.file)}`);
  }
  if (updates.length === 0) say('The stubs and lessons are fresh.');
  return EXIT.fine;
}
