// The parts of a chapter that are made from its solution: its stubs, and the code in its lesson.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeStubs } from '../../code/stubs/make-stubs.js';
import { baseOf, type Chapter, partOf } from '../../course/chapter.js';
import { exists } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import { hasContent, writeWhole } from '../../files/write.js';
import { withFreshSnippets } from './snippets.js';

/** A file and what it should hold. With no content, it should not be there. */
export interface Update {
  readonly file: string;
  readonly content?: string;
}

/** The generated files of a chapter that are not as they should be. */
export function updatesFor(chapter: Chapter): Update[] {
  const pages = [partOf(chapter, 'lesson'), partOf(chapter, 'debrief')].filter((file) => exists(file));
  const wanted = [...stubUpdates(chapter), ...pages.map((file) => ({ file, content: withFreshSnippets(file) }))];
  return wanted.filter(({ file, content }) => content === undefined || !hasContent(file, content));
}

export function apply({ file, content }: Update): void {
  if (content === undefined) rmSync(file);
  else writeWhole(file, content);
}

function stubUpdates(chapter: Chapter): Update[] {
  if (baseOf(chapter)) return [];
  const folder = partOf(chapter, 'stubs');
  const previous = chapter.follows && partOf(chapter.follows, 'solution');
  const stubs = makeStubs({ solution: partOf(chapter, 'solution'), previous, given: chapter.given });
  const wanted = [...stubs].map(([name, content]) => ({ file: join(folder, name), content }));
  const leftOver = filesUnder(folder).filter((file) => !wanted.some((each) => each.file === file));
  return [...wanted, ...leftOver.map((file) => ({ file }))];
}
