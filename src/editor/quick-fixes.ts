// Ways to settle one difference. There is none for all at once: a design that is copied from the code teaches nothing.
import { join } from 'node:path';
import type * as TS from 'typescript';
import { scaffold } from '../code/scaffold/scaffold.js';
import { descendants, parse, placeOfNode } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import { pairClasses } from '../compare/classes/pair-classes.js';
import { decode } from '../files/encoding.js';
import { readText } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { type Classifier, isAssociation, isGeneralization, type Relation, simpleName } from '../model/class-diagram.js';
import { type ClassIndex, type Feature, isOperation, membersOf } from '../model/class-index.js';
import type { Finding } from '../model/finding.js';
import { memberText } from '../model/notation.js';
import { type Place, placeOf } from '../model/place.js';
import { namesWhatIsHeld } from '../review/words/labels.js';
import { type CodeNames, spanOf } from './code-names.js';
import { type Edit, lineAt } from './edits.js';
import { renameEdits } from './rename.js';
import type { Name } from './vocabulary.js';
import { isCodeGiven, type Sides } from './workspace.js';

export interface QuickFix {
  readonly title: string;
  readonly edits?: readonly Edit[];
  /** Files that are new, or are written again whole. */
  readonly files?: ReadonlyMap<string, string>;
}

/** What one side has on the line that a finding shows. */
interface Found {
  readonly box?: Classifier;
  readonly owner?: Classifier;
  readonly member?: Feature;
  readonly line?: Relation;
}

const DIFFERENCES = ['only-in-design', 'only-in-code', 'different'];
const IN_TYPESCRIPT: Readonly<Record<string, string>> = {
  int: 'number',
  integer: 'number',
  float: 'number',
  double: 'number',
  real: 'number',
  bool: 'boolean',
  boolean: 'boolean',
  string: 'string',
};

export function quickFixesFor(finding: Finding, sides: Sides, names: CodeNames): QuickFix[] {
  if (!DIFFERENCES.includes(finding.rule)) return [];
  const { design, code } = sides.vocabulary;
  const [drawn, written] = [foundIn(design, finding, 'design'), foundIn(code, finding, 'code')];
  const ofCode = (fixes: () => QuickFix[]): QuickFix[] => (isCodeGiven(sides.workspace) ? [] : fixes());
  if (finding.rule === 'only-in-code') return drawingOf(written, drawn, sides);

  const [one, other] = drawn.member ? [drawn.member, written.member] : [drawn.box, written.box];
  if (one && other && simpleName(one.name) !== simpleName(other.name)) {
    const nameOf = ({ box, owner, member }: Found): Name =>
      owner && member && drawn.member
        ? { className: simpleName(owner.name), member: member.name }
        : { className: simpleName(box?.name ?? '') };
    const renaming = (title: string, name: Name, to: string, side: 'design' | 'code'): QuickFix[] =>
      unlessRefused(() => ({ title: `${title}: ${to}`, edits: renameEdits(name, to, sides, names, side) }));
    return [
      ...renaming("Take the code's spelling", nameOf(drawn), simpleName(other.name), 'design'),
      ...ofCode(() => [
        ...renaming("Take the design's spelling", nameOf(written), simpleName(one.name), 'code'),
        ...(finding.message.includes('in its place') && drawn.member ? stubOf(drawn, sides) : []),
      ]),
    ];
  }
  if (finding.rule === 'only-in-design') return ofCode(() => stubOf(drawn, sides));
  if (drawn.line && written.line && !isGeneralization(drawn.line))
    return [
      {
        title: `Take the code's line: ${lineText(written.line)}`,
        edits: [replacing(drawn.line, lineText(written.line))],
      },
    ];
  const [ours, theirs] = [drawn.member, written.member];
  if (!ours || !theirs || simpleName(drawn.owner?.name ?? '') !== simpleName(written.owner?.name ?? '')) return [];
  const start =
    lineAt(ours)
      .match(/^\s*\w+\s*:\s*(?=[-+#~{]|\w+\s*[(:])/)?.[0]
      .trimStart() ?? '';
  const isOutside = start.startsWith(simpleName(drawn.owner?.name ?? ''));
  return [
    {
      title: `Take the code's: ${textOf(theirs)}`,
      edits: [replacing(ours, (isOutside ? start : '') + textOf(theirs))],
    },
    ...ofCode(() => retyping(ours, theirs)),
  ];
}

function foundIn({ classes, relations }: ClassIndex, { evidence = [], subject }: Finding, side: string): Found {
  const place = evidence.find(({ label }) => label === side);
  const isThere = ({ file, line }: Place): boolean => file === place?.file && line === place.line;
  const onTheLine = classes.flatMap((owner) =>
    membersOf(owner)
      .filter(isThere)
      .map((member) => ({ owner, member })),
  );
  const isOfClass = !subject.includes('.');
  const boxes = classes.filter(isThere);
  const box = boxes.find(({ name }) => name === subject.split('.')[0]) ?? boxes[0];
  const owned = onTheLine.find(({ member }) => place?.text.includes(member.name));
  return {
    box,
    ...(!(isOfClass && box) && owned),
    line:
      isOfClass && box?.name === subject && box.isImplied && !place?.text.includes('-')
        ? undefined
        : relations.find(isThere),
  };
}

function drawingOf({ box, member, line }: Found, drawn: Found, { design }: Sides): QuickFix[] {
  const source = design.diagrams.find(
    ({ diagram, source: { file } }) => diagram.kind === 'class' && (!drawn.box || file === drawn.box.file),
  )?.source;
  const end = source?.lines.at(-1);
  const above = (place: Place, text: string): Edit[] => [
    { ...placeOf(place), column: 0, length: 0, text: `${text}\n` },
  ];
  if (member && drawn.box && isOperation(member)) {
    const lines = readText(drawn.box.file).split('\n');
    const hasBody = /\{\s*$/.test(lineAt(drawn.box));
    const closing = lines.findIndex((each, at) => at >= (drawn.box?.line ?? 0) && each.trim() === '}') + 1;
    const edits =
      hasBody && closing > 0
        ? above({ ...drawn.box, line: closing }, `  ${textOf(member)}`)
        : above({ ...drawn.box, line: drawn.box.line + 1 }, `${drawn.box.name} : ${textOf(member)}`);
    return [{ title: `Add ${member.name}() to the diagram`, edits }];
  }
  const text = line ? lineText(line) : box && `${box.kind === 'abstract' ? 'abstract class' : box.kind} ${box.name}`;
  return text && end ? [{ title: `Add to the diagram: ${text}`, edits: above(end, text) }] : [];
}

/** `scaffold`, for a design that has nothing new but this. */
function stubOf({ box, owner, member, line }: Found, { workspace, vocabulary: { design, code } }: Sides): QuickFix[] {
  const known = pairClasses(design, code);
  const added = member || (line && known.has(line.from) && known.has(line.to)) ? undefined : box;
  const only = <Member>(members: readonly Member[]): Member[] => members.filter((each) => each === member);
  const needed = (each: Classifier): boolean =>
    known.has(each.name) ||
    ((added ?? owner) !== undefined && JSON.stringify(member ?? added).includes(`"${each.name}"`));
  const classes = design.classes.filter(needed).map((each) =>
    each === added
      ? each
      : {
          ...each,
          attributes: only(each.attributes),
          operations: only(each.operations),
          literals: each === owner ? each.literals : [],
        },
  );
  const isWanted = (each: Relation): boolean =>
    added ? each.from === added.name && known.has(each.to) : each === line;
  const part = {
    kind: 'class',
    file: workspace.design,
    line: 1,
    classes,
    relations: design.relations.filter(isWanted),
  } as const;
  return unlessRefused(() => {
    const {
      files,
      added: [first],
    } = scaffold(part, workspace.code, namesWhatIsHeld, pairClasses);
    const texts = [...files].map(
      ([name, content]) => [join(workspace.code, name), decode(Buffer.from(content))] as const,
    );
    return first ? { title: `Add the stub of ${first} to the code`, files: new Map(texts) } : [];
  });
}

/** The code's types are changed to those that are drawn. */
function retyping(drawn: Feature, written: Feature): QuickFix[] {
  const source = parse(written.file, readText(written.file));
  const isDeclaration = (node: TS.Node): node is TS.SignatureDeclaration | TS.PropertyDeclaration =>
    ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameter(node);
  const node = descendants(source, isDeclaration).find(
    (each) => placeOfNode(each).line === written.line && each.name?.getText().endsWith(written.name),
  );
  const parameters =
    isOperation(drawn) && node && 'parameters' in node && drawn.parameters.length === node.parameters.length
      ? drawn.parameters.map(({ type }, at) => [type, node.parameters[at]?.type] as const)
      : [];
  const edits = [[isOperation(drawn) ? drawn.returns : drawn.type, node?.type] as const, ...parameters].flatMap(
    ([type, annotation]) => {
      const text = type?.replace(/\w+/g, (word) => IN_TYPESCRIPT[word.toLowerCase()] ?? word);
      return text && annotation && text !== annotation.getText() && !annotation.getText().includes('\n')
        ? { ...spanOf(annotation), text }
        : [];
    },
  );
  return edits[0] ? [{ title: `Take the design's type: ${edits.map(({ text }) => text).join(', ')}`, edits }] : [];
}

function replacing(place: Place, text: string): Edit {
  const line = lineAt(place);
  return { ...placeOf(place), column: line.search(/\S/), length: line.trim().length, text };
}

function textOf(member: Feature): string {
  const plain = isOperation(member) && member.returns === 'void' ? { ...member, returns: undefined } : member;
  return `${member.isStatic ? '{static} ' : ''}${member.isAbstract ? '{abstract} ' : ''}${memberText(plain)}`;
}

function lineText(line: Relation): string {
  const { from, to, role, multiplicity, kind } = line;
  if (isAssociation(line)) return `${from} --> "${multiplicity ?? 1}" ${to} : ${role}`;
  return kind === 'dependency' ? `${from} ..> ${to}` : `${to} <|${kind === 'realization' ? '..' : '--'} ${from}`;
}

/** A fix that would be refused is not offered. */
function unlessRefused(make: () => QuickFix | never[]): QuickFix[] {
  try {
    return [make()].flat();
  } catch (error) {
    if (asInputError(error)) return [];
    throw error;
  }
}
