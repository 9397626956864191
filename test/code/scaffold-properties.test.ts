/** @module-tag slow */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { scaffold } from '../../src/code/scaffold/scaffold.js';
import { compare } from '../../src/compare/compare.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { designOf } from './designs.js';

const NAMES = ['Account', 'Basket', 'HTTPGateway', 'Ledger', 'Voucher'];
const SETTINGS = { seed: 7, numRuns: 20 };

const type = fc.constantFrom(
  'int',
  'String',
  'boolean',
  'List<String>',
  'Map<String, int>',
  'Size',
  ...NAMES,
  'Ledger[]',
);
const member = fc.record({
  visibility: fc.constantFrom('', '+', '-', '#'),
  modifier: fc.constantFrom('', '', '{static} ', '{abstract} '),
  parameters: fc.option(fc.array(type, { maxLength: 2 })),
  type,
});
const box = fc.record({
  kind: fc.constantFrom('class', 'abstract class', 'interface'),
  members: fc.array(member, { maxLength: 4 }),
  parent: fc.option(fc.nat()),
  knows: fc.constantFrom(...NAMES),
  multiplicity: fc.constantFrom('1', '0..1', '*', '2..8'),
  arrow: fc.constantFrom('-->', '*-->', 'o--', '--', '..>'),
});
const boxes = fc.array(box, { minLength: NAMES.length, maxLength: NAMES.length });

type Box = typeof box extends fc.Arbitrary<infer Value> ? Value : never;

function memberLine({ visibility, modifier, parameters, type }: Box['members'][number], name: string, kind: string) {
  const isAbstract = modifier.includes('abstract');
  const isAllowed = kind !== 'interface' && (!isAbstract || (kind !== 'class' && visibility !== '-' && parameters));
  const list = parameters ? `(${parameters.map((each, index) => `p${index} : ${each}`).join(', ')})` : '';
  return `${isAllowed ? modifier + visibility : ''}${name}${list} : ${type}`;
}

/** A design that does not contradict itself: no two classes share a member's name, and parents come first. */
function textOf(all: Box[], membersShown = Infinity) {
  const lines = all.flatMap(({ kind, members, parent, knows, multiplicity, arrow }, index) => {
    const name = NAMES[index]!;
    const above = parent === null || index === 0 ? undefined : parent % index;
    const isUnderInterface = above !== undefined && all[above]!.kind === 'interface';
    const inherits = above !== undefined && (kind !== 'interface' || isUnderInterface);
    const memberName = (position: number) => ['open', 'settle', 'weigh', 'number'][position] + name;
    return [
      `${kind} ${name} {`,
      ...members.slice(0, membersShown).map((each, position) => memberLine(each, memberName(position), kind)),
      '}',
      inherits ? `${NAMES[above]} ${isUnderInterface && kind !== 'interface' ? '<|..' : '<|--'} ${name}` : '',
      // An interface has no body in which to use another class.
      arrow === '..>'
        ? kind === 'interface'
          ? ''
          : `${name} ..> ${knows}`
        : `${name} ${arrow} "${multiplicity} of${name}" ${knows}`,
    ];
  });
  return ['enum Size {', 'SMALL', 'LARGE', '}', ...lines].join('\n');
}

function scaffoldInto(folder: string, text: string) {
  const files = Object.fromEntries(scaffold(designOf(text), folder).files);
  writeFiles(folder, files);
  return files;
}

function expectMatch(folder: string, text: string) {
  const { diagram, problems } = extractClasses(folder);
  expect(problems).toEqual([]);
  const { findings } = compare({ design: [designOf(text)], code: diagram });
  expect(findings.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual([]);
}

function isSubsequence(part: string, whole: string) {
  return [...whole].reduce((found, character) => found + (character === part[found] ? 1 : 0), 0) === part.length;
}

test('scaffolded code compiles and matches its design, and a second run adds nothing', () => {
  const holds = (all: Box[]) => {
    const folder = folderWith();
    scaffoldInto(folder, textOf(all));
    expectMatch(folder, textOf(all));
    expect(scaffoldInto(folder, textOf(all))).toEqual({});
  };
  fc.assert(fc.property(boxes, holds), SETTINGS);
});

test('when a design grows, its code grows to match by insertion alone', () => {
  const holds = (all: Box[]) => {
    const folder = folderWith();
    const before = scaffoldInto(folder, textOf(all, 1));
    const after = scaffoldInto(folder, textOf(all));
    expectMatch(folder, textOf(all));
    expect(Object.keys(after).filter((file) => !isSubsequence(before[file] ?? '', after[file]!))).toEqual([]);
  };
  fc.assert(fc.property(boxes, holds), SETTINGS);
});
