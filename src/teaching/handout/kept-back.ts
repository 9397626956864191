// The acceptance tests that a lecturer keeps for marking.
import { join, posix } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import MagicString from 'magic-string';
import { TYPESCRIPT_FILE } from '../../code/program/source-files.js';
import { parse } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { decode } from '../../files/encoding.js';
import { isInside, portablePath } from '../../files/paths.js';
import type { FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { TEST_FILE } from '../../run/run-options.js';

const ENDING = /\.[cm]?[jt]s$/;

/** A handout's files, without the tests that its chapters keep back. */
export function withoutKeptBack({ root }: Course, chapters: readonly Chapter[], handout: FileSet): FileSet {
  const files = new Map(handout);
  const textOf = (name: string): string => decode(Buffer.from(handout.get(name) ?? '')).replaceAll('\r\n', '\n');
  const namesIn = (path: string): string[] => [...files.keys()].filter((name) => isInside(path, join(root, name)));
  const keeping = chapters.filter(({ keptBack }) => keptBack.length > 0);
  const gone = new Set(
    keeping.flatMap((each) => each.keptBack.flatMap((name) => namesIn(join(partOf(each, 'acceptanceTests'), name)))),
  );
  for (const name of gone) files.delete(name);
  for (const chapter of keeping) {
    const name = portablePath(root, partOf(chapter, 'manifest'));
    files.set(name, applyEdits(textOf(name), modify(textOf(name), ['keptBack'], undefined, {})));
  }

  for (const kept of gone) {
    for (const [name, content] of [...files].filter(([each]) => TYPESCRIPT_FILE.test(each))) {
      if (textOf(name) === textOf(kept)) {
        const message = `This is a copy of ${kept}, which is kept back.`;
        throw new InputError(message, `Name it under "keptBack" in its own chapter too.`, { file: join(root, name) });
      }
      const rest = withoutImportOf(kept, name, decode(Buffer.from(content)), root);
      if (rest !== undefined && parse(name, rest).statements.length > 0) files.set(name, rest);
      else if (rest !== undefined && files.delete(name)) gone.add(name);
    }
  }
  const bare = chapters.find((each) => !namesIn(partOf(each, 'acceptanceTests')).some((name) => TEST_FILE.test(name)));
  if (!bare || gone.size === 0) return files;
  throw new InputError(`Students would have no acceptance test of ${bare.name}.`, 'Name fewer under "keptBack".', {
    file: partOf(bare, 'manifest'),
  });
}

/** A challenge imports the tests whose rules still hold. Undefined if the file does not import this one. */
function withoutImportOf(kept: string, name: string, text: string, root: string): string | undefined {
  if (!text.includes(posix.basename(kept).replace(ENDING, ''))) return undefined;
  const source = parse(name, text);
  const rest = new MagicString(text);
  for (const statement of source.statements.filter(ts.isImportDeclaration)) {
    const path = posix.join(posix.dirname(name), statement.moduleSpecifier.getText().slice(1, -1));
    if (path.replace(ENDING, '') !== kept.replace(ENDING, '')) continue;
    if (statement.importClause) {
      const at = { file: join(root, name), line: source.getLineAndCharacterOfPosition(statement.getStart()).line + 1 };
      throw new InputError(`This needs ${kept}, which is kept back.`, 'Move what it needs to a file of its own.', at);
    }
    rest.remove(statement.getStart(), statement.end + Number(text[statement.end] === '\n'));
  }
  return rest.hasChanged() ? rest.toString() : undefined;
}
