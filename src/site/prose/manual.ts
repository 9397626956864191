import { basename, dirname, join } from 'node:path';
import type { Course } from '../../course/course.js';
import { portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import { fileAddress } from '../addresses.js';
import { liesOpenlyIn, quoted } from '../course-files.js';

export interface ManualPage {
  readonly file: string;
  readonly address: string;
  readonly title: string;
}

const FIRST_HEADING = /^# +(?<title>.+)$/m;

/** From a student's first day to changing the tool. Any other page follows these, by its name. */
const READING_ORDER =
  'working principles plantuml comparing claims review critique pages class-diagrams runs commands install api lecturers handouts marking autograding authoring limits speed architecture'.split(
    ' ',
  );

/** The Markdown files in the course's docs/ folder, in the order to read them. */
export function manualOf({ root }: Course): ManualPage[] {
  const folder = join(root, 'docs');
  return filesUnder(folder, /\.md$/)
    .filter((file) => dirname(file) === folder && liesOpenlyIn(root, file))
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((file) => ({ file, address: fileAddress(portablePath(root, file)), title: titleOf(file) }));
}

function rankOf(file: string): number {
  const rank = READING_ORDER.indexOf(basename(file, '.md'));
  return rank < 0 ? READING_ORDER.length : rank;
}

/** A Markdown file's first heading, or else its name. */
export function titleOf(file: string): string {
  const quote = quoted(file);
  const heading = 'text' in quote ? FIRST_HEADING.exec(quote.text)?.groups?.title : undefined;
  return heading?.replaceAll('`', '') ?? basename(file);
}
