// One rename for the diagrams and the code. It gives the edits, or refuses, and itself changes nothing.
import { join } from 'node:path';
import type * as TS from 'typescript';
import { descendants, parse, placeOfNode } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import { readText } from '../files/read.js';
import { CONSTRUCTOR, simpleName } from '../model/class-diagram.js';
import type { ClassIndex } from '../model/class-index.js';
import { isError } from '../model/finding.js';
import { formOf } from '../model/forms.js';
import { InputError } from '../model/input-error.js';
import { distinctBy } from '../model/lists.js';
import { bareName, FACADE, nearestMiss } from '../model/names.js';
import { placeOf } from '../model/place.js';
import { type CodeNames, isOffered, spanOf, type Use } from './code-names.js';
import { type Edit, lineAt } from './edits.js';
import { lowerFirst } from './mentions.js';
import { type Occurrences, occurrencesOf } from './occurrences.js';
import { type Name, nameText, WORD } from './vocabulary.js';
import { isCodeGiven, type Sides } from './workspace.js';

const ANOTHER = 'Choose another name.';
/** PlantUML would read a line that starts with one of these as a command. */
const OF_PLANTUML =
  /^(title|note|end|else|alt|opt|loop|group|ref|return|create|destroy|activate|deactivate|hide|show|legend|caption|header|footer|newpage|skinparam)$/i;

/** @param only With this, the other side is left as it is. */
export function renameEdits(name: Name, to: string, sides: Sides, names: CodeNames, only?: 'design' | 'code'): Edit[] {
  demandUsable(name, to);
  const unread = sides.design.findings.find(isError);
  if (unread && only !== 'code')
    throw new InputError(
      `A diagram cannot be read: ${unread.message}`,
      'Fix that first, so that no word is missed.',
      placeOf(unread),
    );
  const all = occurrencesOf(name, sides, names);
  if (all.inDesign.length + all.inCode.length === 0) throw unknown(name, sides);
  const touchesCode = only !== 'design' && !isCodeGiven(sides.workspace) && all.inCode.length > 0;
  if (isCodeGiven(sides.workspace) && all.inDesign.length === 0)
    throw new InputError(
      `Only the code has ${nameText(name)}, and in this chapter the code is right.`,
      'Change the diagrams to fit it.',
    );
  const old = name.member ?? name.className;
  const inDesign =
    only === 'code'
      ? []
      : all.inDesign.map(({ file, line, column, length, spell = String }) => ({
          file,
          line,
          column,
          length,
          text: spell(to),
        }));
  const inCode = touchesCode
    ? [...all.inCode.map((use) => editOf(use, old, to)), ...all.inScenarios.map((span) => ({ ...span, text: to }))]
    : [];
  const { design, code } = sides.vocabulary;
  if (inDesign[0]) demandFree(name, to, all, sides, design, 'design');
  if (touchesCode) {
    demandOwn(name, all, sides, names);
    demandNoReader(name, all, sides, names);
    demandFree(name, to, all, sides, code, 'code');
    demandCompiles(inCode, names);
  }
  return distinctBy([...inDesign, ...inCode], ({ file, line, column }) => `${line} ${column} ${file}`);
}

function demandUsable({ className, member }: Name, to: string): void {
  if (to.match(WORD)?.[0] !== to || bareName(to) !== to)
    throw new InputError(
      `"${to}" cannot be a name.`,
      'Use letters and digits, and start with a letter. A # or _ before a private name is kept for you.',
    );
  if (to === (member ?? className)) throw new InputError(`It is called ${to} already.`, ANOTHER);
  const kind = ts.identifierToKeywordKind(ts.factory.createIdentifier(to)) ?? 0;
  const isKeyword = kind > 0 && (member === undefined || kind <= ts.SyntaxKind.LastFutureReservedWord);
  if (isKeyword || [to, member].includes(CONSTRUCTOR) || (member === undefined && OF_PLANTUML.test(to)))
    throw new InputError(`"${member === CONSTRUCTOR ? member : to}" is a reserved word.`, ANOTHER);
}

function unknown({ className, member }: Name, { vocabulary }: Sides): InputError {
  const isOfMember = member !== undefined && vocabulary.classNames.has(className);
  const known = isOfMember ? vocabulary.offeredBy(className).map(({ name }) => name) : [...vocabulary.classNames];
  const near = nearestMiss(isOfMember ? member : className, known, String);
  const message = `Neither the design nor the code has ${isOfMember ? nameText({ className, member }) : className}.`;
  return new InputError(message, near ? `Do you mean ${near}?` : 'Name a class, or a member as Class.member.');
}

/** A side that has the new name, and not the old, is one that the rename brings the other into line with. */
function demandFree(
  name: Name,
  to: string,
  { classes }: Occurrences,
  { vocabulary }: Sides,
  side: ClassIndex,
  word: string,
): void {
  const boxCalled = (className: string): ReturnType<ClassIndex['named']> =>
    side.classes.find((box) => simpleName(box.name) === className && formOf(box) !== 'module');
  const holderOf = (text: string): ReturnType<ClassIndex['named']> | { file: string; line: number } =>
    name.member === undefined
      ? boxCalled(text)
      : [...classes].map((className) => vocabulary.find({ className, member: text }, [side])?.member).find(Boolean);
  const taken = holderOf(to);
  const hasOld = word === 'code' || holderOf(name.member ?? name.className);
  if (taken && hasOld)
    throw new InputError(
      `The ${word} has ${nameText(name.member ? { ...name, member: to } : { className: to })} already.`,
      ANOTHER,
      placeOf(taken),
    );
}

function demandOwn(name: Name, { inCode }: Occurrences, { workspace }: Sides, names: CodeNames): void {
  const offered = inCode.find((use) => use.span.file === join(workspace.code, FACADE) && isOffered(use));
  if (offered)
    throw new InputError(
      `${nameText(name)} is a name of the facade, which tests and scenarios rely on.`,
      'Keep this name.',
      placeOf(offered.span),
    );
  const outside = inCode.find(({ span }) => !names.isOwn(span.file));
  if (outside)
    throw new InputError(
      `${nameText(name)} is also named outside your own files.`,
      'Keep this name.',
      placeOf(outside.span),
    );
}

/** The chapter's scenarios are not the student's to change, and a state reader there may look into their class. */
function demandNoReader(name: Name, { classes }: Occurrences, { workspace }: Sides, names: CodeNames): void {
  const [file] = workspace.submission?.scenarios ?? [];
  const readers = descendants(parse(file ?? '', file ? readText(file) : ''), ts.isPropertyAssignment).filter(
    (each) => ts.isVariableDeclaration(each.parent.parent) && each.parent.parent.name.getText() === 'states',
  );
  const own = names
    .namesInScenarios()
    .filter(({ isReader }) => isReader)
    .map(({ className }) => className);
  const reader = readers.find(
    (each) =>
      classes.has(each.name.getText()) &&
      !own.includes(each.name.getText()) &&
      each
        .getText()
        .match(WORD)
        ?.includes(name.member ?? name.className),
  );
  if (!reader) return;
  const fix = 'First copy this line into the "states" of your own scenarios.ts, where it can be renamed too.';
  throw new InputError(`The chapter's scenarios need ${nameText(name)}, to read a state.`, fix, placeOfNode(reader));
}

function demandCompiles(edits: readonly Edit[], names: CodeNames): void {
  const [before, after] = [names.errorsAfter([]), names.errorsAfter(edits)];
  const fresh = after.find((error) => !before.some(({ file, line }) => file === error.file && line === error.line));
  if (fresh && after.length >= before.length)
    throw new InputError(
      `With that name the code would not compile: ${fresh.message}`,
      'Choose another name, or keep this one.',
      placeOf(fresh),
    );
}

/** It keeps a `#`, a `_` or a `create` before the name. `{ money: cash }` goes back to `{ cash }`. */
function editOf({ span, node, before, after }: Use, old: string, to: string): Edit {
  const written = lineAt(span).slice(span.column, span.column + span.length);
  const text = written.endsWith(old) ? written.slice(0, -old.length) + to : lowerFirst(to);
  const pair = pairAround(node);
  const other = pair?.find((each) => each !== node);
  if (other?.getText() === text && !node.parent.getText().includes('\n')) return { ...spanOf(node.parent), text };
  return { ...span, text: before + text + after };
}

function pairAround({ parent }: TS.Node): TS.Node[] | undefined {
  if (!parent) return undefined;
  if (ts.isPropertyAssignment(parent)) return [parent.name, parent.initializer];
  return ts.isBindingElement(parent) && parent.propertyName && !parent.initializer
    ? [parent.propertyName, parent.name]
    : undefined;
}
