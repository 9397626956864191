import { describe, expect, test } from 'vitest';
import { BOWLING, INVADERS, MOVES, RENT, withDesign, type Edit } from './chapters.js';
import { problems, said } from './models.js';

/** Swaps the line that holds some text with the line after it. */
function swap(file: string, text: string): Edit {
  return [file, new RegExp(String.raw`^(.*${text}.*)\n(.*)$`, 'm'), '$2\n$1'];
}

test.each([MOVES, RENT, BOWLING, INVADERS])(
  '%s agrees with its solution before anything is planted',
  async (chapter) => {
    const comparison = await withDesign(chapter);
    expect(said(comparison)).toEqual([]);
    expect(comparison.diagrams.map(({ holds }) => holds)).not.toContain(false);
  },
);

describe('a drift in a design is reported once, at its cause', () => {
  test.each<[string, string, string, string, ...Edit[]]>([
    [
      'a misspelt operation, in every diagram',
      MOVES,
      'only-in-design',
      'Player.takeTrun',
      ['', /takeTurn/g, 'takeTrun'],
    ],
    ['a renamed operation, in every diagram', BOWLING, 'only-in-design', 'Frame.credit', ['', /addBonus/g, 'credit']],
    ['a renamed class, in every diagram', INVADERS, 'only-in-design', 'Shelter', ['', /Bunker\b/g, 'Shelter']],
    ['a removed operation', MOVES, 'only-in-code', 'Die.roll', ['classes.puml', '+roll()', '']],
    [
      'a moved operation',
      MOVES,
      'different',
      'Piece.roll',
      ['classes.puml', '+roll()', ''],
      ['classes.puml', 'class Piece {', 'class Piece {\n+roll()'],
    ],
    ['a changed visibility', RENT, 'different', 'Player.cash', ['classes.puml', '-cash', '+cash']],
    ['a changed type', RENT, 'different', 'Player.cash', ['classes.puml', 'cash : number', 'cash : String']],
    [
      'a changed superclass',
      RENT,
      'different',
      'GoSquare',
      ['squares.puml', 'Square <|-- GoSquare', 'RegularSquare <|-- GoSquare'],
    ],
    ['a changed multiplicity', MOVES, 'different', 'Board', ['classes.puml', '"40"', '"1"']],
    [
      'a reversed association',
      MOVES,
      'different',
      'Piece',
      ['classes.puml', /Player \S+ "1" Piece/, 'Piece --> "1" Player'],
    ],
    ['a removed association', MOVES, 'only-in-code', 'Board.squares', ['classes.puml', /Board .*"40".*/, '']],
    ['two swapped messages', MOVES, 'different', 'Piece.getLocation', swap('take-turn.puml', 'getLocation')],
    ['two swapped messages in a loop', MOVES, 'different', 'Die.roll', swap('take-turn.puml', ': roll')],
    [
      'two swapped messages in an opt',
      RENT,
      'different',
      'PropertySquare.setOwner',
      swap('attempt-purchase.puml', 'setOwner'),
    ],
    ['a redirected message', RENT, 'different', 'Player.addCash', ['pay-rent.puml', '-> owner', '-> visitor']],
    [
      'a redirected message in a loop',
      MOVES,
      'different',
      'Board.roll',
      ['take-turn.puml', 'die : roll', 'board : roll'],
    ],
    [
      'a message in a loop that is never sent',
      MOVES,
      'only-in-design',
      'Board.getStartSquare',
      ['take-turn.puml', ': roll()', ': roll()\nplayer -> board : getStartSquare()'],
    ],
    [
      'an added transition',
      INVADERS,
      'not-exercised',
      'Bunker.tick',
      ['bunker-states.puml', '@enduml', 'heavily --> intact : tick\n@enduml'],
    ],
    [
      'a removed transition',
      BOWLING,
      'only-in-code',
      'Frame.addRoll',
      ['frame-states.puml', /second --> scored.*/, ''],
    ],
    [
      'a redirected transition',
      INVADERS,
      'different',
      'Bunker.hit',
      ['bunker-states.puml', 'intact --> slightly', 'intact --> heavily'],
    ],
  ])('%s', async (_, chapter, rule, subject, ...edits) => {
    expect(problems(await withDesign(chapter, ...edits))).toMatchObject([{ rule, subject, severity: 'error' }]);
  });
});

describe('a harmless change to a design raises nothing', () => {
  test.each<[string, string, ...Edit[]]>([
    ['reordered members', MOVES, swap('classes.puml', 'getStartSquare')],
    [
      'Java type names',
      BOWLING,
      ['', /: number\[\]/g, ': List<Integer>'],
      ['', /: number/g, ': int'],
      ['', /: string/g, ': String'],
    ],
    ['arrows drawn from the other end', MOVES, ['classes.puml', /^(\w+) -\w*-> (".*") (\w+)/gm, '$3 $2 <-up- $1']],
    ['diamonds for arrows', BOWLING, ['classes.puml', /-->/g, '*-->']],
    ['no private members', RENT, ['', /^ *-\w.*$/gm, '']],
    ['no activation bars', INVADERS, ['', / \+\+|^ *deactivate.*/gm, '']],
    ['a message left out', MOVES, ['take-turn.puml', /.*getSquare.*/, '']],
  ])('%s', async (_, chapter, ...edits) => {
    expect(said(await withDesign(chapter, ...edits))).toEqual([]);
  });
});
