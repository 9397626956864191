import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Sources } from '../../src/site/submission/sources.js';
import { stepperDataOf } from '../../src/site/submission/stepper-data.js';
import { folderWith } from '../support/folder.js';

/** A zoo feeds a cat, and later a dog and a puppy from the same line. The diagram shows only the puppy's turn. */
function zooData() {
  const root = folderWith({ 'code/zoo.ts': 'zoo', 'code/cat.ts': 'cat', 'code/dog.ts': 'dog' });
  const at = (name: string, line: number) => ({ file: join(root, 'code', name), line });
  const eat = { kind: 'method', operation: 'eat', site: at('zoo.ts', 7), arguments: [2], start: 1, end: 2, calls: [] };
  const log = Object.entries({ name: 'Rex', meals: 0 })
    .concat([['meals', 1]])
    .map(([name, value]) => ({ type: 'field', object: 3, name, value }));
  const meals = [
    { ...eat, ...at('cat.ts', 3), id: 1, receiver: 1, owner: 'Cat' },
    { ...eat, ...at('dog.ts', 4), id: 2, receiver: 2, owner: 'Dog' },
    { ...eat, ...at('dog.ts', 4), id: 3, receiver: 3, owner: 'Dog' },
  ];
  const feed = { ...eat, ...at('zoo.ts', 5), id: 0, operation: 'feed', receiver: 0, owner: 'Zoo', calls: meals };
  const objects = [
    { className: 'Zoo' },
    { className: 'Cat' },
    { className: 'Dog' },
    { className: 'Puppy', name: 'Rex' },
  ].map((object, id) => ({ ...object, id, ancestors: [] }));
  const diagram = {
    lifelines: [
      { id: 'z', label: ': Zoo' },
      { id: 'p', label: 'Rex : Puppy' },
    ],
    steps: [{ kind: 'call', from: 'z', to: 'p', call: 3 }],
  };
  const sources = new Sources({ root }, { code: join(root, 'code') });
  return stepperDataOf({ run: { objects, log, calls: [feed] }, picture: { diagram } }, sources);
}

test('the stepper is given only the calls that are drawn, and those that they lie in', () => {
  const { steps, calls } = zooData();
  expect(steps).toMatchObject([{ message: 0, call: 3, isReply: false, from: 'Zoo', to: 'Rex : Puppy' }]);
  expect(Object.keys(calls)).toEqual(['0', '3']);
});

test('a call tells whose body ran, what it changed, and which other bodies its line reached', () => {
  expect(zooData().calls[3]).toEqual({
    caller: 0,
    message: 'eat(2)',
    method: 'Dog.eat',
    receiver: 'Puppy "Rex"',
    inheritedBy: 'Puppy',
    site: { file: 'code/zoo.ts', line: 7 },
    body: { file: 'code/dog.ts', line: 4 },
    fields: [
      { name: 'name', before: '"Rex"', after: '"Rex"' },
      { name: 'meals', before: '0', after: '1' },
    ],
    rivals: [{ method: 'Cat.eat', body: { file: 'code/cat.ts', line: 3 } }],
  });
});
