import { expect, test } from 'vitest';
import { carryForward } from '../../src/code/carry/carry-forward.js';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { makeStubs } from '../../src/code/stubs/make-stubs.js';
import { folderWith, type Files } from '../support/folder.js';

const FIRST = {
  'main.ts': 'export const VERSION = 1;\n',
  'lid.ts': 'export class Lid {}\n',
  'shape.ts': `export class Shape {
  /** Its name. */
  describe(): string {
    return 'shape';
  }

  grow(): void {}
}
`,
};
const SECOND = {
  'main.ts': 'export const VERSION = 2;\n',
  'sizes.csv': '1,2\n',
  'pen.ts': 'export interface Pen {\n  down(): void;\n}\n',
  'circle.ts': `import { Shape } from './shape.js';

export class Circle extends Shape {
  override draw(): void {
    this.grow(1);
  }
}
`,
  'shape.ts': `import type { Pen } from './pen.js';

export abstract class Shape {
  private readonly sides: number;

  constructor() {
    this.sides = 1;
  }

  /** Its name and sides. */
  describe(): string {
    return 'shape ' + this.sides;
  }

  grow(factor: number): void {}

  /** Draws it. */
  abstract draw(pen: Pen): void;
}
`,
};

function carried(code: Files, second: Files = SECOND, first: Files = FIRST) {
  const [previous, given] = [folderWith(first), ['main.ts']];
  const stubs = folderWith(Object.fromEntries(makeStubs({ solution: folderWith(second), previous, given })));
  const { files, added, findings } = carryForward({ code: folderWith(code), previous, stubs, given });
  const result = Object.fromEntries(files);
  const errors = extractClasses(folderWith(result)).problems.map(({ message }) => message);
  const texts = Object.fromEntries([...files].map(([name, content]) => [name, content.toString()]));
  return { files: texts, bytes: result, added, errors, messages: findings.map(({ message }) => message) };
}

test('new classes and members arrive as stubs that compile, and the rest is design work', () => {
  const { files, added, errors, messages } = carried(FIRST);
  expect(errors).toEqual([]);
  expect(added).toEqual(['Circle', 'Pen', 'Shape.sides', 'Shape.draw']);
  expect(files).toMatchObject({ 'main.ts': SECOND['main.ts'], 'sizes.csv': '1,2\n', 'lid.ts': FIRST['lid.ts'] });
  expect(files['shape.ts']).toBe(`import type { Pen } from './pen.js';

export class Shape {
  private readonly sides!: number;

  /** Its name. */
  describe(): string {
    return 'shape';
  }

  grow(): void {}

  /** Draws it. */
  draw(pen: Pen): void {
    throw new Error('not implemented: Shape.draw');
  }
}
`);
  expect(messages).toEqual([
    'Shape is abstract in the new design.',
    'Shape.sides is new, and nothing sets it yet.',
    'Shape has a constructor in the new design.',
    'Shape.describe has a new contract.',
    'Shape.grow has a new signature.',
    'The new design has no Lid.',
  ]);
});

test('a given file that the student changed is kept, but other line ends are no change', () => {
  const changed = carried({ ...FIRST, 'main.ts': 'export const VERSION = 99;\n' });
  expect(changed.files['main.ts']).toBe('export const VERSION = 99;\n');
  expect(changed.messages).toContain('There is a new main.ts, but you had changed yours, so yours was kept.');
  expect(carried({ ...FIRST, 'main.ts': 'export const VERSION = 1;\r\n' }).files['main.ts']).toBe(SECOND['main.ts']);
});

test('a class is found wherever the student keeps it', () => {
  const { files, errors } = carried({ 'model/figures.ts': FIRST['shape.ts'].replace('export', 'export default') });
  expect(errors).toEqual([]);
  expect(files['shape.ts']).toBeUndefined();
  expect(files['circle.ts']).toContain(`import Shape from './model/figures.js';`);
  expect(files['model/figures.ts']).toContain(`import type { Pen } from '../pen.js';`);
});

test('a stub that needs a class which the student does not have is left out, and said aloud', () => {
  const { files, errors, messages } = carried({ 'figure.ts': 'export class Figure {}\n' });
  expect(errors).toEqual([]);
  expect(files['circle.ts']).toBeUndefined();
  expect(messages).toEqual([
    'Your code exports no Shape, so it cannot take Circle.',
    'Your code has no Shape, and the new design adds or changes its constructor, describe, grow and draw.',
  ]);
});

test("a class of the student's own gets stubs for what its interface gains", () => {
  const first = { 'pen.ts': 'export interface Pen {}\n' };
  const mine = `import type { Pen } from './pen.js';\nexport class Quill implements Pen {}\n`;
  const { added, errors } = carried({ ...first, 'quill.ts': mine }, { 'pen.ts': SECOND['pen.ts'] }, first);
  expect({ added, errors }).toEqual({ added: ['Pen.down', 'Quill.down'], errors: [] });
});

test('a class that the student wrote ahead of time is kept, and a clash with the new code is said aloud', () => {
  const circle = `export class Circle {\n  draw(): string {\n    return 'o';\n  }\n}\n`;
  const { files, messages } = carried({ ...FIRST, 'round.ts': circle });
  expect(files['round.ts']).toBe(circle);
  expect(files['circle.ts']).toBeUndefined();
  expect(messages).toContain('You already had Circle.draw, and the new design gives it another signature.');
});

test('files that are not added to come across to the byte', () => {
  const others = {
    'logo.png': Buffer.from([0x89, 0, 0xff]),
    'old.ts': Buffer.from('export const café = 1;\r\n', 'latin1'),
  };
  expect(carried({ ...FIRST, ...others }).bytes).toMatchObject(others);
});
