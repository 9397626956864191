import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import { liesOpenlyIn, quoted } from '../course-files.js';
import type { Line } from '../listing.js';

export interface FileDiff {
  readonly name: string;
  readonly change: 'new' | 'deleted' | 'changed' | 'same';
  readonly lines: readonly Line[];
}

const CONTEXT_LINES = 3;
/** Past this many edits a file is shown as written afresh, since the search for the fewest grows with their square. */
const MOST_EDITS = 2000;

/** Each file of either folder, with the lines that differ. */
export function sourceDiff(beforeFolder: string, afterFolder: string): FileDiff[] {
  const [before, after] = [textsIn(beforeFolder), textsIn(afterFolder)];
  return [...new Set([...before.keys(), ...after.keys()])].sort().map((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    const change = was === undefined ? 'new' : is === undefined ? 'deleted' : was === is ? 'same' : 'changed';
    return { name, change, lines: differingLines(was ?? '', is ?? '') };
  });
}

function textsIn(folder: string): Map<string, string> {
  const files = filesUnder(folder).filter((file) => liesOpenlyIn(folder, file));
  return new Map(
    files.map((file) => {
      const quote = quoted(file);
      return [portablePath(folder, file), 'text' in quote ? quote.text : quote.refusal];
    }),
  );
}

function differingLines(was: string, is: string): Line[] {
  const patch = structuredPatch('', '', was, is, '', '', { context: CONTEXT_LINES, maxEditLength: MOST_EDITS });
  if (!patch) return [...whole(was, 'removed'), ...whole(is, 'added')];
  return patch.hunks.flatMap((hunk, index): Line[] =>
    index === 0 ? linesIn(hunk) : [{ text: '⋯', change: 'skipped' }, ...linesIn(hunk)],
  );
}

function whole(text: string, change: 'added' | 'removed'): Line[] {
  return text === '' ? [] : text.split('\n').map((line, index) => ({ text: line, number: index + 1, change }));
}

function linesIn({ lines, newStart }: StructuredPatchHunk): Line[] {
  let number = newStart;
  return lines.flatMap((line): Line[] => {
    const [sign, text] = [line.charAt(0), line.slice(1)];
    if (sign === '-') return [{ text, change: 'removed' }];
    if (sign === '+') return [{ text, number: number++, change: 'added' }];
    // Any other sign starts a remark of the patch's own, on a missing line end.
    return sign === ' ' ? [{ text, number: number++ }] : [];
  });
}
