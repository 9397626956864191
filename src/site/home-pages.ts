import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../course/course.js';
import type { Cache } from '../files/cache.js';
import type { FileSet } from '../files/write.js';
import type { Progress } from '../judge/progress.js';
import { FACTS_SCRIPT } from './addresses.js';
import { factsScript, scriptOf, workScript } from './facts.js';
import { courseMap, homePage } from './home.js';
import { OWN_SCRIPTS } from './page-data.js';
import { pagesFolderOf, writePages } from './pages-folder.js';
import { manualOf } from './prose/manual.js';

/** Writes the pages that belong to no one submission: home, lessons, the manual, and the script and styles that all share. */
export async function writeHomePages(course: Course, progress: Progress, cache: Cache): Promise<void> {
  const manual = manualOf(course);
  // Left there by an earlier release, these would be published with the course.
  for (const { name } of course.chapters)
    rmSync(join(pagesFolderOf(course), 'site/chapters', name, 'work'), { recursive: true, force: true });
  // The progress is written at every save. The cache spares it the bundler and the Markdown parser.
  const write = (topic: string, make: () => Promise<FileSet>): Promise<void> =>
    cache.get([topic, course, manual], async () => writePages(course, await make()), { isStored: () => true });
  await Promise.all([
    write('assets', async () => (await import('./assets.js')).bundleAssets()),
    write('prose', async () => (await import('./prose/prose-pages.js')).prosePages(course, manual)),
  ]);
  writePages(
    course,
    new Map([
      [FACTS_SCRIPT, factsScript(course)],
      [OWN_SCRIPTS.work, workScript(course)],
      [OWN_SCRIPTS.progress, scriptOf({ workbookProgress: courseMap(course, progress).markup })],
      homePage(course, manual),
    ]),
  );
}
