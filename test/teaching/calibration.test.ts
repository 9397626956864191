// A class of honest answers, slips, empty designs and blobs must fall in the order that a tutor would put it in.
/** @module-tag slow */
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const puml = (...lines: string[]) => ['@startuml', ...lines, '@enduml'].join('\n');
const BOXES = puml('title Boxes', 'class Match', 'class Card', 'class Box');
const CLASSES = 'design/classes.puml';
const BUG = ['code/card.ts', '!Number.isInteger(pins) || ', ''];

/** Edits of one honest answer, by the band that they must fall in. An edit with two parts is a whole file. */
const ODD = {
  'title-of-a-withheld-test': [['tests/card.test.ts', /test\('[^']*'/, "test('is ready for a roll when it is new'"]],
};
const SLIPS = {
  'lost-end': [[CLASSES, '@enduml', '']],
  'lost-brace': [[CLASSES, /^\}\r?\n/m, '']],
  'mistyped-arrow': [[CLASSES, 'Card --> ', 'Card --}> ']],
  'false-line': [[CLASSES, '@enduml', 'Box --> Match\n@enduml']],
  'false-bound': [[CLASSES, '"* cards"', '"1..3 cards"']],
  'wrong-case': [['code/main.ts', './match.js', './Match.js']],
  'broken-unused-file': [['code/old.ts', 'export const a = (1;']],
  'one-bug': [BUG],
};
const EMPTY = {
  'bare-boxes': [
    [CLASSES, BOXES],
    ['design/roll.puml', '":Card" -> ":Box" : with(pins)', ''],
  ],
};
const WORSE = {
  'two-slips': [...SLIPS['lost-end'], BUG],
  'bare-boxes-and-a-bug': [...EMPTY['bare-boxes'], BUG],
  'syntax-error': [['code/card.ts', 'this.played();', 'this.played(;']],
};

async function marksOf(course: ReturnType<typeof courseWith>, chapter: string) {
  await course.run('mark', chapter, 'class', '--out', 'marks');
  return Object.fromEntries(JSON.parse(course.read('marks/marks.json')).handIns.map((each) => [each.student, each]));
}

test('a slip costs little, and an empty design or a blob a lot', { timeout: 600_000 }, async () => {
  const course = courseWith(['bowling']);
  await course.run('begin', 'bowling');
  const lay = (fixture: string, name: string) =>
    cpSync(join(ROOT, 'test/judge/fixtures', fixture), course.path(`class/${name}`), { recursive: true });
  const handIn = (name: string, fixture: string) => {
    course.copy('work/bowling', `class/${name}`);
    rmSync(course.path(`class/${name}/design`), { recursive: true });
    lay(fixture, name);
  };
  course.copy('work/bowling', 'class/untouched');
  const honest = ['immutable-bowling', 'functional-bowling', 'state-bowling'];
  for (const name of honest) handIn(name, name);
  for (const [name, edits] of Object.entries({
    ...ODD,
    ...SLIPS,
    ...EMPTY,
    ...WORSE,
    blob: [],
    'blob-with-a-bug': [BUG],
  })) {
    handIn(name, 'immutable-bowling');
    if (name.startsWith('blob')) lay('blob-bowling', name);
    for (const [file, from, to] of edits)
      if (to === undefined) writeFiles(course.path(`class/${name}`), { [file]: from });
      else course.edit(`class/${name}/${file}`, from, to);
  }

  const all = await marksOf(course, 'bowling');
  const mark = (name: string) => all[name].mark;
  expect([...honest, ...Object.keys(ODD), 'untouched'].map(mark)).toEqual([100, 100, 100, 100, 0]);
  for (const name of Object.keys(SLIPS)) expect(mark(name), name).toSatisfy((each) => each >= 90 && each < 100);
  expect(mark('bare-boxes')).toBeLessThanOrEqual(75);
  expect(mark('blob')).toBeLessThanOrEqual(60);
  const order = ['lost-end', 'two-slips', 'bare-boxes', 'bare-boxes-and-a-bug', 'blob', 'blob-with-a-bug', 'untouched'];
  expect(order.toSorted((a, b) => mark(b) - mark(a) || -1)).toEqual(order);

  const lost = (name: string) => all[name].stages.filter(({ mark, outOf }) => mark < outOf).map((each) => each.name);
  expect(lost('false-line')).toEqual(['structure']);
  expect(all['false-bound'].stages.at(-1).advice[0]).toMatch(/is false: in the test .* holds 4; drawn: 1\.\.3/);
  expect(mark('syntax-error')).toSatisfy((each) => each >= 42 && each < 50);
  expect(all['syntax-error'].problem).toContain('code/card.ts:');
});

test.each(['monopoly-1-moves', 'space-invaders'])('untouched work in %s gets 0', async (chapter) => {
  const course = courseWith([chapter]);
  await course.run('begin', chapter);
  course.copy(`work/${chapter}`, 'class/untouched');
  expect((await marksOf(course, chapter)).untouched.mark).toBe(0);
});
