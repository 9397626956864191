import { expect, test } from 'vitest';
import { costOf } from '../../src/judge/cost.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { folderWith } from '../support/folder.js';

test('the cost of a change tells new, edited and untouched classes apart, even within one file', async () => {
  const before = folderWith({
    'shop.ts': 'export class Till { total(): number { return 0; } }\nexport class Shelf { size = 1; }\n',
    'sign.ts': 'export class Sign {}\n',
  });
  const after = folderWith({
    'shop.ts':
      'export class Till { total(): number { return new Tax().rate; } }\nexport class Shelf {  size=1; }\nclass Tax { rate = 2; }\n',
  });
  expect(await costOf(new Pipeline(), before, after)).toEqual({
    added: ['Tax'],
    edited: ['Till'],
    removed: ['Sign'],
    renamed: [],
    untouched: 1,
    couplings: ['Till → Tax'],
    linesAdded: 3,
    linesRemoved: 3,
    conditionsAdded: 0,
    mostGrown: { name: 'Till', percent: 100 },
    observations: [],
  });
});

test('a class that is only renamed is neither new nor gone, and its users are untouched', async () => {
  const shop = (name: string) =>
    folderWith({
      'shop.ts': `export class ${name} { total(): number { return 0; } }\nexport class Shop { till = new ${name}(); }\n`,
    });
  expect(await costOf(new Pipeline(), shop('Till'), shop('Register'))).toMatchObject({
    added: [],
    edited: [],
    removed: [],
    renamed: ['Till → Register'],
  });
});

const shapes = (area: string) =>
  folderWith({
    'shapes.ts': `export class Shape {}
      export class Square extends Shape { side = 1; }
      export class Circle extends Shape { radius = 1; }
      export class Ruler { area(shape: Shape): number { ${area} } }`,
  });

test('a rule that is squeezed into old code shows as conditions, and as a question from the tutor', async () => {
  const after = shapes(`if (shape instanceof Square) return shape.side ** 2;
    else if (shape instanceof Circle) return shape.radius > 0 && shape.radius < 9 ? 3 * shape.radius ** 2 : 0;
    return 0;`);
  expect(await costOf(new Pipeline(), shapes('return 0;'), after)).toMatchObject({
    conditionsAdded: 4,
    mostGrown: { name: 'Ruler', percent: 100 },
    observations: expect.arrayContaining([expect.stringContaining('[type-switch]')]),
  });
});

test('a change inside a function, a literal or an alias is a cost too', async () => {
  const sheet = (pins: number) =>
    folderWith({
      'sheet.ts': `export class Sheet { render(): string { return marks(1); } }
        type Pins = ${pins};
        const blank = { text: () => '${pins}' };
        function marks(roll: number): string { return ${pins === 10 ? "'X'" : 'roll > 1 ? marks(roll - 1) : blank.text()'}; }
        const same = () => 1;`,
    });
  expect(await costOf(new Pipeline(), sheet(10), sheet(9))).toMatchObject({
    edited: ['Pins', 'blank', 'marks()'],
    untouched: 2,
    conditionsAdded: 1,
    mostGrown: { name: 'marks()', percent: 100 },
  });
});
