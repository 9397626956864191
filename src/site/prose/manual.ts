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
  /** The heading that it stands under, such as `For students`. */
  readonly reader?: string;
}

const FIRST_HEADING = /^# +(?<title>.+)$/m;

const CONTENTS = 'README.md';
const HEADING_OR_LINK = /^## +(?<reader>.+)$|\]\((?<name>[^)#/]+\.md)\)/gm;

/** The Markdown files in the course's docs/ folder, as its contents page groups them. Any that it omits come last. */
export function manualOf({ root }: Course): ManualPage[] {
  const folder = join(root, 'docs');
  const files = filesUnder(folder, /\.md$/).filter((file) => dirname(file) === folder && liesOpenlyIn(root, file));
  const contents = files.includes(join(folder, CONTENTS)) ? quoted(join(folder, CONTENTS)) : {};
  const readers = new Map<string, string>();
  let heading = '';
  for (const { groups } of ('text' in contents ? String(contents.text) : '').matchAll(HEADING_OR_LINK)) {
    if (groups?.['name']) readers.set(join(folder, groups['name']), heading);
    else heading = groups?.['reader'] ?? '';
  }
  return [...new Set([...readers.keys(), ...files])]
    .filter((file) => files.includes(file) && basename(file) !== CONTENTS)
    .map((file) => ({
      file,
      address: fileAddress(portablePath(root, file)),
      title: titleOf(file),
      reader: readers.get(file),
    }));
}

/** A Markdown file's first heading, or else its name. */
export function titleOf(file: string): string {
  const quote = quoted(file);
  const heading = 'text' in quote ? FIRST_HEADING.exec(quote.text)?.groups?.title : undefined;
  return heading?.replaceAll('`', '') ?? basename(file);
}
