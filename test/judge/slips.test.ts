// A slip is one finding, and the rest is still judged.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { factsIn } from '../../src/compare/facts.js';
import { readDesignIn } from '../../src/judge/gather/read-design.js';
import { diagramsOf } from '../../src/model/design.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

const WHOLE = `@startuml
class Till {
  +sell() : void
}
class Item {
  -price : number
}
note top of Till
  It sells.
end note
Till --> Item
Item --> Shelf
@enduml
`;
const ALL = ['Till', 'Till.sell', 'Item', 'Item.price', 'Shelf', 'Item and Till', 'Item and Shelf'];

test.each([
  ['@enduml', '@enduml', '', 1, []],
  ['@startuml', '@startuml', '', 13, []],
  ['the first }', 'void\n}', 'void', 2, []],
  ['the last }', 'number\n}', 'number', 5, []],
  ['end note', 'end note\n', '', 8, []],
  ['an arrow', 'Till --> Item', 'Till -->> > Item', 11, ['Item and Till']],
  ['a heading', 'class Item', 'clas Item', 5, ['Item.price']],
])('a slip in %s is one finding', async (_, from, to, line, lost) => {
  const design = await readDesignIn(folderWith({ 'a.puml': WHOLE.replace(from, to) }));
  const facts = factsIn(diagramsOf(design), 'class', 'operation', 'member', 'line');
  expect(design.findings).toMatchObject([{ rule: 'unreadable', severity: 'error', line }]);
  expect(facts.map(({ subject }) => subject.replace('an association between ', '')).sort()).toEqual(
    ALL.filter((each) => !lost.includes(each)).sort(),
  );
});

test('an import in the wrong case is one finding, and the code still runs', async () => {
  const cwd = folderWith({
    'code/parts/item.ts': 'export class Item { price(): number { return 2; } }',
    'code/till.ts': `import { Item } from './Parts/Item.js';
      export class Till { item = new Item(); sell(): number { return this.item.price(); } }`,
    'run.ts': "import { Till } from './code/till.js'; new Till().sell();",
  });
  const { problems, diagram } = extractClasses(join(cwd, 'code'));
  expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining('./parts/item.js') }]);
  expect(diagram.relations).toContainEqual(expect.objectContaining({ from: 'Till', to: 'Item' }));
  expect((await workbook(['trace', 'run.ts', '--format', 'puml'], { cwd })).stdout).toContain('price()');
});
