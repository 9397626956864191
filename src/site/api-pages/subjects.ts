import { join } from 'node:path';
import { baseOf, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { builtFile, IS_CHECKOUT, PACKAGE_ROOT } from '../../files/package.js';
import { filesUnder } from '../../files/read.js';
import type { Subject } from './typedoc-pages.js';

export function apiFolderOf(course: Course): string {
  return join(course.root, 'docs', 'api');
}

/** Each chapter's solution, and then the tool's own API. The design of a change is withheld, so it has no pages. */
export function subjectsOf(course: Course): Subject[] {
  const chapters = course.chapters
    .filter((chapter) => !baseOf(chapter) && !chapter.withheld)
    .map((chapter) => ({
      title: chapter.title,
      folder: partOf(chapter, 'solution'),
      files: filesUnder(partOf(chapter, 'solution'), /\.ts$/),
      out: join(apiFolderOf(course), chapter.name),
    }));
  const entry = IS_CHECKOUT ? join(PACKAGE_ROOT, 'src', 'api', 'index.ts') : builtFile('api/index.d.ts');
  const out = join(apiFolderOf(course), 'workbook');
  return [...chapters, { title: "The workbook's API", folder: PACKAGE_ROOT, files: [entry], out }];
}
