import { digest } from '../files/digest.js';
import type { FileSet } from '../files/write.js';
import type { Course } from '../workbook/chapter/course.js';
import type { Progress } from '../workbook/progress.js';
import { FACTS_SCRIPT } from './addresses.js';
import { factsScript } from './facts.js';
import { homePage } from './home.js';
import { keptPages } from './kept-pages.js';
import { manualOf } from './prose/manual.js';

/** The pages that belong to no one answer: home, lessons, the manual, and the script and styles that all share. */
export async function homePages(course: Course, progress: Progress): Promise<FileSet> {
  const manual = manualOf(course);
  const outline = digest(JSON.stringify([course, manual]));
  const [assets, prose] = await Promise.all([
    keptPages(course, 'assets', '', async () => (await import('./assets.js')).bundleAssets()),
    keptPages(course, 'prose', outline, async () =>
      (await import('./prose/prose-pages.js')).prosePages(course, manual),
    ),
  ]);
  return new Map([...assets, ...prose, [FACTS_SCRIPT, factsScript(course)], homePage(progress, manual)]);
}
