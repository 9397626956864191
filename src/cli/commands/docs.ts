import { join } from 'node:path';
import { exists } from '../../files/paths.js';
import { writeWhole } from '../../files/write.js';
import { pipelineFor } from '../../judge/stored-verdict.js';
import { indexPage } from '../../site/api-pages/index-page.js';
import { apiFolderOf, subjectsOf } from '../../site/api-pages/subjects.js';
import { writeTypeDocPages } from '../../site/api-pages/typedoc-pages.js';
import { drawHome } from '../../site/draw-course.js';
import { homePageOf } from '../../site/pages-folder.js';
import { theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, harmless, say, shown, showWaiting, warn } from '../print/terminal.js';
import { STATUS_SIGNS } from '../print/verdict.js';

export async function run(): Promise<number> {
  const course = theCourse();
  const subjects = subjectsOf(course);
  for (const subject of subjects) {
    showWaiting(`${shown(subject.out)}: writing the pages…`);
    const warnings = await writeTypeDocPages(subject);
    clearProgress();
    say(`${STATUS_SIGNS.passed} ${shown(subject.out)}`);
    for (const warning of warnings) warn(`  ${colour.yellow('!')} ${harmless(warning)}`);
  }
  const index = join(apiFolderOf(course), 'index.html');
  writeWhole(index, indexPage(subjects));
  // The browser pages link a class to its API page once that exists.
  if (exists(homePageOf(course))) await drawHome(pipelineFor(course, {}), course);
  say('', `Open ${colour.bold(shown(index))} in a browser.`);
  return EXIT.fine;
}
