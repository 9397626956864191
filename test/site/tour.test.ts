import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Sources } from '../../src/site/answer/sources.js';
import { tourOf } from '../../src/site/answer/tour.js';
import { folderWith } from '../support/folder.js';

/** A zoo feeds a cat, and later a dog and a puppy from the same line. The diagram shows only the puppy's turn. */
function zooTour() {
  const root = folderWith({ 'code/zoo.ts': 'zoo', 'code/cat.ts': 'cat', 'code/dog.ts': 'dog' });
  const at = (name: string, line: number) => ({ file: join(root, 'code', name), line });
  const eat = { kind: 'method', operation: 'eat', site: at('zoo.ts', 7), arguments: ['2'], calls: [] };
  const fields = { before: { name: '"Rex"', meals: '0' }, after: { name: '"Rex"', meals: '1' } };
  const meals = [
    { ...eat, ...at('cat.ts', 3), id: 1, receiver: 1, owner: 'Cat' },
    { ...eat, ...at('dog.ts', 4), id: 2, receiver: 2, owner: 'Dog' },
    { ...eat, ...at('dog.ts', 4), id: 3, receiver: 3, owner: 'Dog', fields },
  ];
  const feed = { ...eat, ...at('zoo.ts', 5), id: 0, operation: 'feed', receiver: 0, owner: 'Zoo', calls: meals };
  const objects = [
    { className: 'Zoo' },
    { className: 'Cat' },
    { className: 'Dog' },
    { className: 'Puppy', name: 'Rex' },
  ];
  const diagram = {
    lifelines: [
      { id: 'z', label: ': Zoo' },
      { id: 'p', label: 'Rex : Puppy' },
    ],
    steps: [{ kind: 'call', from: 'z', to: 'p', call: 3 }],
  };
  const sources = new Sources({ root }, { code: join(root, 'code') });
  return tourOf({ run: { objects, calls: [feed] }, picture: { diagram } }, sources);
}

test('a tour holds only the calls that are drawn, and those that they lie in', () => {
  const { stops, calls } = zooTour();
  expect(stops).toEqual([{ message: 0, call: 3, isReply: false, from: 'Zoo', to: 'Rex : Puppy' }]);
  expect(Object.keys(calls)).toEqual(['0', '3']);
});

test('a call tells whose body ran, what it changed, and which other bodies its line reached', () => {
  expect(zooTour().calls[3]).toEqual({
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
