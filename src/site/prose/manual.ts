import { basename, dirname, join } from 'node:path';
import { portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import type { Course } from '../../workbook/chapter/course.js';
import { fileAddress } from '../addresses.js';
import { liesOpenlyIn, quoted } from '../course-files.js';

export interface ManualPage {
  readonly file: string;
  readonly address: string;
  readonly title: string;
}

const FIRST_HEADING = /^# +(?<title>.+)$/m;

/** The Markdown files in the course's docs/ folder. */
export function manualOf({ root }: Course): ManualPage[] {
  const folder = join(root, 'docs');
  return filesUnder(folder, /\.md$/)
    .filter((file) => dirname(file) === folder && liesOpenlyIn(root, file))
    .map((file) => ({ file, address: fileAddress(portablePath(root, file)), title: titleOf(file) }));
}

/** A Markdown file's first heading, or else its name. */
export function titleOf(file: string): string {
  const quote = quoted(file);
  const heading = 'text' in quote ? FIRST_HEADING.exec(quote.text)?.groups?.title : undefined;
  return heading?.replaceAll('`', '') ?? basename(file);
}
