import { join } from 'node:path';
import { type FileSet, writeWhole } from '../../files/write.js';
import type { Course } from '../chapter/course.js';

/** The folder that holds the chapters' pictures and the web pages, and can be published as it is. */
export function pagesFolderOf(course: Course): string {
  return join(course.root, 'diagrams');
}

export function homePageOf(course: Course): string {
  return join(pagesFolderOf(course), 'index.html');
}

/** Writes web pages, and gives their paths. */
export function writePages(course: Course, pages: FileSet): string[] {
  return [...pages].map(([name, content]) => {
    const file = join(pagesFolderOf(course), name);
    writeWhole(file, content);
    return file;
  });
}
