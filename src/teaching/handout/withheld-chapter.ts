// A chapter's folder, with its answers taken out and all that a student needs left in.
import { join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { TYPESCRIPT_FILE } from '../../code/program/source-files.js';
import { blankFacade } from '../../code/stubs/blank-facade.js';
import { withCarriedOverLabelled } from '../../code/stubs/carried-over.js';
import { makeStubs } from '../../code/stubs/make-stubs.js';
import { challenged, type Chapter, type Part, partOf } from '../../course/chapter.js';
import { decode } from '../../files/encoding.js';
import { under } from '../../files/file-sets.js';
import { isInside, portablePath } from '../../files/paths.js';
import { readFolder, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { FACADE } from '../../model/names.js';

const ANSWERS: readonly Part[] = ['solution', 'stubs', 'alternative', 'removed'];
const DESIGN: readonly Part[] = ['design', 'analysis'];
const DEBRIEF = '# The debrief\n\nIt gives answers away, so it is withheld in this course. Your lecturer has it.\n';

/** A chapter's own files, without those of the challenges inside it. */
export function filesOf(chapter: Chapter): FileSet {
  return new Map([...readFolder(chapter.folder)].filter(([name]) => !/^challenge(-\d+)?\//.test(name)));
}

/** @param isBaseWithheld Whether the chapter that it follows is withheld too. */
export function withheldFilesOf(chapter: Chapter, isBaseWithheld: boolean): FileSet {
  const nameOf = (part: Part): string => portablePath(chapter.folder, partOf(chapter, part));
  const parts: Part[] = [...ANSWERS, ...(chapter.rules.design === 'given' ? [] : DESIGN)];
  if (chapter.rules.design !== 'given' && chapter.rules.code !== 'given') parts.push('unitTests');
  const leftOut = parts.map((part) => partOf(chapter, part));
  const kept = [...filesOf(chapter)].filter(
    ([name]) => !leftOut.some((path) => isInside(path, join(chapter.folder, name))),
  );
  const files = new Map([...kept, ...codeOf(chapter, isBaseWithheld), [nameOf('manifest'), manifestOf(chapter)]]);
  if (files.has(nameOf('debrief'))) files.set(nameOf('debrief'), DEBRIEF);
  return files;
}

/** The tests and scenarios import `solution/`, and the next chapter is worked out from it. So something stands in. */
function codeOf(chapter: Chapter, isBaseWithheld: boolean): FileSet {
  const solution = partOf(chapter, 'solution');
  if (chapter.rules.code === 'given') return under('solution', readFolder(solution));
  if (challenged(chapter)) return new Map();
  if (chapter.rules.design !== 'given') {
    const given = [...readFolder(solution)].filter(([name]) => isNewlyGiven(chapter, name));
    return under(
      'solution',
      new Map<string, string | Uint8Array>([...given, [FACADE, blankFacade(join(solution, FACADE))]]),
    );
  }
  const allStubs = makeStubs({ solution, given: chapter.given });
  const usual = readFolder(partOf(chapter, 'stubs'));
  const marked = [...allStubs].map(([name, text]): [string, string] => [
    name,
    TYPESCRIPT_FILE.test(name)
      ? withCarriedOverLabelled(name, text, decode(usual.get(name) ?? Buffer.from(text)))
      : text,
  ]);
  return new Map([...under('solution', allStubs), ...under('stubs', isBaseWithheld ? new Map(marked) : usual)]);
}

function isNewlyGiven({ rules, given, follows }: Chapter, name: string): boolean {
  return rules.code === 'earlier' && given.includes(name) && !follows?.given.includes(name);
}

function manifestOf(chapter: Chapter): string {
  const manifest = parseJson(readText(partOf(chapter, 'manifest')), [], { allowTrailingComma: true });
  // These name the reference's classes.
  const states = chapter.rules.design === 'given' || chapter.rules.code === 'given' ? manifest.states : undefined;
  return `${JSON.stringify({ ...manifest, states, withheld: true }, undefined, 2)}\n`;
}
