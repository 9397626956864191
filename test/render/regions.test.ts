import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/model/parts.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { withHouseStyle } from '../../src/plantuml/write/style.js';
import { regionsOf } from '../../src/render/regions/regions-of.js';
import { renderSvg } from '../../src/render/renderer.js';
import { styledSourceOf } from '../../src/site/pictures/picture-files.js';
import { attribute, box, classDiagram, operation, relation } from '../plantuml/write/models.js';
import { textsWithin, uml } from './pictures.js';

/** For each part that is found, in a list of this name: its line, and the text that its region covers. */
async function found(source, diagram = readDiagram(source).diagram) {
  const svg = await renderSvg(source);
  const regions = regionsOf(svg, diagram, source);
  return (...lists: string[]) =>
    partsOf(diagram)
      .filter(({ list, element }) => lists.includes(list) && regions.has(element))
      .map(({ element }) => `${element.line} ${textsWithin(svg, regions.get(element).boxes).join('|')}`.trim());
}
const drawn = (...lines: string[]) => found(withHouseStyle(uml(...lines)));

describe('in a class diagram', () => {
  test('each member is found at its own row, however it is written', async () => {
    const of = await drawn(
      'class "Big Order" as O {',
      '  +getName(name : String)',
      '  String name',
      '  .. more ..',
      '  {static} +of(a)',
      '  +of(a, b)',
      '  +<color:red>pay</color>()',
      '}',
      'O : +later()',
      'note right of O : name',
    );
    expect(of('attributes', 'operations')).toEqual([
      '4 String name',
      '3 +getName(name : String)',
      '6 +of(a)',
      '7 +of(a, b)',
      '8 +|pay|()',
      '10 +later()',
    ]);
  });

  test('a hidden member is not taken for another', async () => {
    const of = await drawn('class A {', '  -cash : number', '  +addCash(cash : number)', '}', 'hide fields');
    expect(of('attributes', 'operations')).toEqual(['4 +addCash(cash : number)']);
  });

  test('two classes of one name, and two links between one pair, are told apart', async () => {
    const of = await drawn(
      'package ui {',
      'class Card {',
      '+show()',
      '}',
      '}',
      'package rules {',
      'class Card {',
      '+rank()',
      '}',
      '}',
      'Deck --> ui.Card : top',
      'Deck -[hidden]- rules.Card',
      'ui.Card <-- Deck : bottom',
    );
    expect(of('classes')).toEqual(['3 C|Card|+show()', '8 C|Card|+rank()', '12 C|Deck']);
    expect(of('relations')).toEqual(['12 top', '14 bottom']);
  });

  test('that the tool wrote, parts are found by their names', async () => {
    const at = (line: number) => ({ line });
    const diagram = classDiagram(
      [
        box('A&B', { ...at(2), attributes: [attribute('total', at(3))], operations: [operation('total', at(4))] }),
        box('ui.Café', at(5)),
      ],
      ['left', 'right'].map((role, n) => relation('A&B', 'association', 'ui.Café', { role, ...at(6 + n) })),
    );
    const of = await found(styledSourceOf(diagram), diagram);
    expect(of('attributes', 'operations', 'relations')).toEqual(['3 total', '4 total()', '6 left', '7 right']);
    expect(of('classes')).toEqual(['2 C|A&B|total|total()', '5 C|ui.Café']);
  });
});

test('in a state diagram, states inside states are found, and so is each transition', async () => {
  const of = await drawn(
    '[*] --> On',
    'state On {',
    '[*] --> Dim',
    'Dim --> Bright : up',
    '}',
    'state "Worn out" as W',
    'On --> W : blow',
    'W --> W : press',
    'W --> W : kick',
  );
  expect(
    of('states')
      .map((each) => each.replace(/^\d+ /, '').split('|')[0])
      .sort(),
  ).toEqual(['Bright', 'Dim', 'On', 'Worn out']);
  expect(of('transitions')).toEqual(['2', '4', '5 up', '8 blow', '9 press', '10 kick']);
});

describe('in a sequence diagram', () => {
  test.for(['->', '->>', '-\\', '-//', '->o', 'o->', '<->', '->x', '-->', '->(10)', '-[#red]>'])(
    'an arrow drawn as %s is found with its label',
    async (arrow) => {
      const of = await drawn(
        'a -> a',
        `a ${arrow} b : one()`,
        '== later ==',
        'b -> b : two()',
        'a -> b',
        'caption End',
      );
      expect(of('steps')).toEqual(['2', '3 one()', '5 two()', '6']);
    },
  );

  test('lifelines, guards, a ref and a destroy are found', async () => {
    const of = await drawn(
      'actor User',
      'participant "g : Game" as g',
      'autonumber',
      'User -> g : play()',
      'loop 3 times',
      'create p',
      'g -->> p : create',
      'alt rich',
      'g -> p : buy()',
      'else poor',
      'g -> p : pass()',
      'end',
      'end',
      'ref over g, p : Score',
      'destroy p',
    );
    expect(of('lifelines')).toEqual(['2 User', '3 g : Game', '7 p']);
    expect(of('branches')).toEqual(['6 loop|[3 times]', '9 alt|[rich]', '11 [poor]']);
    expect(of('steps')).toEqual(
      expect.arrayContaining(['5 1|play()', '8 2|create', '12 4|pass()', '15 ref|Score', '16']),
    );
  });
});
