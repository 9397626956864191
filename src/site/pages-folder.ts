import { join } from 'node:path';
import type { Course } from '../course/course.js';
import { type FileSet, writeWhole } from '../files/write.js';

/** The folder that holds the chapters' pictures and the web pages, and can be published as it is. */
export function pagesFolderOf(course: Course): string {
  return join(course.root, 'diagrams');
}

export function homePageOf(course: Course): string {
  return join(pagesFolderOf(course), 'index.html');
}

export function writePages(course: Course, pages: FileSet): void {
  for (const [name, content] of pages) writeWhole(join(pagesFolderOf(course), name), content);
}
