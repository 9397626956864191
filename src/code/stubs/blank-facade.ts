import { dirname, resolve } from 'node:path';
import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { InputError } from '../../model/input-error.js';
import { boxesIn } from '../extract/boxes.js';
import { compile } from '../program/compile.js';
import { looseProject } from '../program/projects.js';
import { sourceFilesAt } from '../program/source-files.js';
import { docOf, startWithDoc } from '../syntax/comments.js';
import { importsOf, namesDeclaredBy, namesUsedIn } from '../syntax/declarations.js';
import { docComment, indentationOf, indented, textWithDoc } from '../syntax/layout.js';
import { boxName } from '../syntax/names.js';
import { descendants, hasModifier, parse } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import { stubFile } from './stub-file.js';

const AFTER_SENTENCE = /(?<=[.!?]\s+)(?=\S)/;
const IN_BACKTICKS = /`(\w+)/;
const LINKED = /\{@link (\w+)/;
const TWO_HUMPS = /\b([A-Z][a-z]+[A-Z]\w*)/;
/** A capital alone does not make a word a class's name, since it also starts sentences and lines of output. */
const NAME_FROM_CODE = new RegExp([IN_BACKTICKS, LINKED, TWO_HUMPS].map(({ source }) => source).join('|'), 'g');

/** A solution's facade with all that lies behind it taken away: what it exports, with stubs for bodies. */
export function blankFacade(mainFile: string): string {
  const file = resolve(mainFile);
  const folder = dirname(file);
  const { program, sources } = compile(looseProject(sourceFilesAt(file), folder), folder);
  const checker = program.getTypeChecker();
  const [main] = sources.filter((source) => resolve(source.fileName) === file);
  if (!main) throw new InputError('This facade cannot be read.', 'Name the main.ts of a solution.', { file });

  const hidden = sources.filter((source) => source !== main).flatMap((source) => boxesIn(source, checker));
  const stubbed = parse(file, stubFile(main, checker, () => true));
  const facade = `${exportedPart(stubbed).map(textWithDoc).join('\n\n')}\n`;
  return withoutWordOf(new Set(hidden.map((box) => boxName(box.main))), parse(file, facade));
}

/** The exported statements, and the others that they cannot do without. */
function exportedPart(source: TS.SourceFile): TS.Statement[] {
  const kept = new Set(source.statements.filter((statement) => hasModifier(statement, ts.SyntaxKind.ExportKeyword)));
  const imports = importsOf(source);
  for (const statement of kept) {
    const used = namesUsedIn(statement);
    for (const other of source.statements) if (namesDeclaredBy(other).some((name) => used.has(name))) kept.add(other);
    for (const each of imports.filter(({ name }) => used.has(name))) {
      if (each.from.startsWith('.')) throw leak(each.name, statement);
      kept.add(each.statement);
    }
  }
  return source.statements.filter((statement) => kept.has(statement));
}

function leak(name: string, statement: TS.Statement): InputError {
  const message = `${namesDeclaredBy(statement).join(', ')} mentions ${name}, which lies behind the facade.`;
  const fix = 'Let what the facade exports use only what it declares itself.';
  return new InputError(message, fix, { file: resolve(statement.getSourceFile().fileName) });
}

/** Takes out of the doc comments each sentence that names one of these classes. */
function withoutWordOf(classes: ReadonlySet<string>, source: TS.SourceFile): string {
  const declared = new Set(source.statements.flatMap(namesDeclaredBy));
  const tells = (sentence: string): boolean =>
    [...sentence.matchAll(NAME_FROM_CODE)].flat().some((word) => classes.has(word) && !declared.has(word));
  const text = new MagicString(source.text);
  for (const node of descendants(source, isDocumentable)) {
    const sentences = docOf(node)?.split(AFTER_SENTENCE) ?? [];
    if (!sentences.some(tells)) continue;
    const rest = sentences.filter((sentence) => !tells(sentence)).join('').trim();
    const comment = rest && indented(`${docComment(rest)}\n`, indentationOf(node)).trimStart() + indentationOf(node);
    text.overwrite(startWithDoc(node), node.getStart(), comment);
  }
  return text.toString();
}

function isDocumentable(node: TS.Node): node is TS.Node {
  return ts.isSourceFile(node.parent) || ts.isTypeElement(node) || ts.isClassElement(node);
}
