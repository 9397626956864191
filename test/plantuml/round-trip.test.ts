import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Diagram } from '../../src/model/diagram.js';
import { EDGE } from '../../src/model/sequence-diagram.js';
import { TERMINAL } from '../../src/model/state-diagram.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { FILE, placeless } from './reading.js';
import { writeDiagram } from './write/models.js';

const RUNS = { seed: 20, numRuns: 150 };
const WORDS = ['Shelf', 'book', 'Étagère', '本', 'a_b', 'x1', '__proto__', 'note', 'end', 'title', 'class', 'as', 'o'];
const TAGS = '<b> </b> <script> <&star> <color:red> <U+0041> &#65; &amp; <<x>> [[x]] {static}'.split(' ');
const SIGNS = String.raw`** // __ -- "" ~ ~* \ \n ' /' '/ " : ; # * = | $x -> <|-- < > { } [ ] ( ) /`.split(' ');
const MARKUP = [...TAGS, ...SIGNS, '@enduml', '!include x', '%date()', 'end note'];

const oneOf = fc.constantFrom;
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const few = <T>(value: fc.Arbitrary<T>, minLength = 0) => fc.array(value, { minLength, maxLength: 3 });
const flag = maybe(fc.constant(true));
const word = oneOf(...WORDS);
const text = few(fc.tuple(oneOf(...WORDS, ...MARKUP), oneOf('', ' ')), 1).map((parts) => parts.flat().join('').trim());
const lines = few(text, 1).map((each) => each.join('\n'));
const names = fc.uniqueArray(fc.oneof(word, text), { minLength: 1, maxLength: 4 });
const headings = { title: maybe(lines), caption: maybe(text) };

const stringLiteral = text.map((inside) => `'${inside.replaceAll("'", '’')}'`);
const type = fc.oneof(
  oneOf('number', 'Book[]', 'Map<string, Set<Book>>', '(a: number) => void', '{ x: number; y?: Book }', '[Book, B]'),
  few(stringLiteral, 1).map((choices) => choices.join(' | ')),
);
const member = {
  name: oneOf('count', 'été', '__proto__', 'static', 'get', 'title', 'note', '$x'),
  visibility: maybe(oneOf('public', 'protected', 'private', 'package')),
  isStatic: flag,
  isAbstract: flag,
};
const attribute = fc.record({
  ...member,
  type: maybe(type),
  isOptional: flag,
  isReadonly: flag,
  accessor: maybe(oneOf('get', 'set', 'get set')),
  initial: maybe(stringLiteral),
});
const parameter = fc.record({ name: oneOf('a', 'in', 'Other'), type, isOptional: flag, isRest: flag });
const operation = fc.record({
  ...member,
  parameters: few(parameter),
  returns: maybe(type),
  typeParameters: maybe(oneOf(['T'], ['K extends Map<A, B>', 'V'])),
});
const box = (name: string) =>
  fc.oneof(
    fc.record({
      name: fc.constant(name),
      kind: oneOf('class', 'abstract', 'interface'),
      attributes: few(attribute),
      // An operation with its class's name is a constructor.
      operations: few(operation.filter((each) => each.name !== name)),
      literals: fc.constant([]),
      typeParameters: maybe(oneOf(['T'], ['K extends Map<A, B>', 'V'])),
      stereotypes: maybe(fc.tuple(word)),
      note: maybe(lines),
    }),
    few(word).map((values) => {
      return { name, kind: 'enum', attributes: [], operations: [], literals: values.map((value) => ({ name: value })) };
    }),
  );
const relation = (end: fc.Arbitrary<string>) => {
  const multiplicity = oneOf('1', '0..1', '*', '1..*', '40');
  // A role such as `n` can be told from a multiplicity only by having one beside it.
  const far = { multiplicity, role: maybe(oneOf('books', 'n', 'one', 'Top')) };
  const ends = { from: end, to: end, ...far, fromMultiplicity: maybe(multiplicity), fromRole: maybe(oneOf('owner')) };
  return fc.oneof(
    fc.record({ kind: oneOf('inheritance', 'realization'), from: end, to: end }),
    fc.record({ kind: oneOf('aggregation', 'composition'), ...ends, arrowheads: maybe(oneOf('none')) }),
    fc.record({
      kind: oneOf('association', 'dependency'),
      ...ends,
      label: maybe(text.map((inside) => `is ${inside}`)),
      arrowheads: maybe(oneOf('none', 'both')),
    }),
  );
};
const classDiagram = names.chain((all) =>
  fc.record({
    kind: fc.constant('class'),
    ...headings,
    classes: fc.tuple(...all.map(box)),
    relations: few(relation(oneOf(...all))),
  }),
);

const lifeline = oneOf('a', 'b', 'c');
const ends = fc.oneof(
  fc.record({ from: lifeline, to: lifeline }),
  fc.record({ from: fc.constant(EDGE), to: lifeline }),
  fc.record({ from: lifeline, to: fc.constant(EDGE) }),
);
const label = fc.oneof(fc.constant(''), lines);
const arrow = fc.oneof(
  fc.record({ kind: fc.constant('call'), label, isAsync: flag }),
  fc.record({ kind: fc.constant('reply'), label, isThrow: flag }),
);
const step = (depth: number): fc.Arbitrary<unknown> =>
  fc.oneof(
    fc.tuple(arrow, ends).map((parts) => Object.assign({}, ...parts)),
    fc.record({ kind: fc.constant('create'), from: lifeline, to: lifeline, label }),
    fc.record({ kind: oneOf('call', 'reply'), from: lifeline, to: lifeline, label, isSlanted: flag }),
    fc.record({ kind: oneOf('activate', 'deactivate', 'destroy'), lifeline }),
    fc.record({ kind: oneOf('note', 'ref'), over: oneOf(['a'], ['a', 'c']), text: lines }),
    ...(depth === 0 ? [] : [fragment(depth - 1)]),
  );
const fragment = (depth: number) =>
  fc.record({
    kind: fc.constant('fragment'),
    operator: oneOf('loop', 'opt', 'alt', 'par', 'break', 'critical', 'group'),
    branches: few(fc.record({ guard: label, steps: few(step(depth)) }), 1),
  });
const sequenceDiagram = fc.record({
  kind: fc.constant('sequence'),
  ...headings,
  lifelines: fc.tuple(...['a', 'b', 'c'].map((id) => fc.record({ id: fc.constant(id), label: text, isActor: flag }))),
  steps: few(step(2), 1),
});

const stateDiagram = names
  .filter((all) => !all.includes(TERMINAL))
  .chain((all) => {
    const pseudo = maybe(oneOf('choice', 'fork', 'join', 'history', 'entry', 'exit'));
    const state = (name: string, index: number) =>
      fc.record({
        name: fc.constant(name),
        parent: fc.constant(index === 1 || index === 2 ? all[index - 1] : undefined),
        description: maybe(lines),
        pseudo,
      });
    const end = oneOf(...all, TERMINAL);
    const parts = { arguments: maybe(text), guard: maybe(text), action: maybe(text) };
    const transition = fc.record({ from: end, to: end, event: fc.oneof(fc.constant(''), text), ...parts });
    return fc.record({
      kind: fc.constant('state'),
      ...headings,
      states: fc.tuple(...all.map(state)),
      transitions: few(transition),
    });
  });

/** These follow from a label, and are not written themselves. */
function withoutDerived(diagram: unknown) {
  const derived = ['className', 'operation', 'guard', 'arguments', 'assigns'];
  return JSON.parse(
    JSON.stringify(placeless(diagram), function (key, value) {
      return 'label' in this && derived.includes(key) ? undefined : value;
    }),
  );
}

test.each([
  ['class', classDiagram],
  ['sequence', sequenceDiagram],
  ['state', stateDiagram],
])('reading a %s diagram that was written gives its model back, whatever its text looks like', (_, diagrams) => {
  const comesBack = (diagram: unknown) => {
    const written = writeDiagram({ ...(diagram as Diagram), file: FILE, line: 1 });
    const { sources, findings } = sourcesOfText(written, FILE);
    const reading = readDiagram(sources[0]!);
    expect([...findings, ...reading.findings], written).toEqual([]);
    expect(withoutDerived(reading.diagram), written).toEqual(placeless(diagram));
  };
  fc.assert(fc.property(diagrams as fc.Arbitrary<unknown>, comesBack), RUNS);
});
