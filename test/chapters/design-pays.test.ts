// The debriefs set the reference beside the same change in one class. This holds them to what is measured.
/** @module-tag slow */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { costText } from '../../src/cli/print/cost.js';
import { partOf } from '../../src/course/chapter.js';
import { findChapter, openCourse } from '../../src/course/course.js';
import { referenceSubmission } from '../../src/course/submission.js';
import { readFolder, readText } from '../../src/files/read.js';
import { type Cost, costOf } from '../../src/judge/cost.js';
import { runAcceptanceTests } from '../../src/judge/gather/gather.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

const course = openCourse(ROOT);
const pipeline = new Pipeline({ seconds: 60 });
const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
const BLOB = join(ROOT, 'iterations/space-invaders/challenge/starter/code');
const [TENPIN, DUCKPIN, UNDO] = ['tenpin', 'duckpin', 'undo'].map((name) => fixture(`one-class-bowling/${name}`));

function referenceCost(name: string) {
  const { before, code } = referenceSubmission(course, findChapter(course, name));
  return costOf(pipeline, before!.code, code);
}

function figuresOf({ added, edited, conditionsAdded, linesAdded, linesRemoved }: Cost) {
  const classes = (names: readonly string[]) => names.filter((name) => !name.endsWith('()')).length;
  return [classes(added), classes(edited), conditionsAdded, linesAdded, linesRemoved].join(' | ');
}

test.each([
  ['bowling', TENPIN],
  ['bowling-challenge', DUCKPIN],
  ['bowling-challenge-2', UNDO],
  ['space-invaders-challenge-2', fixture('one-class-cannon')],
])('the program of one class passes the acceptance tests of %s', async (name, code) => {
  const results = await runAcceptanceTests(pipeline, findChapter(course, name), code);
  expect(results.length).toBeGreaterThan(20);
  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
});

test.each([
  ['Duckpin', 'bowling-challenge', 'bowling-challenge-2', 'One class', TENPIN, DUCKPIN],
  ['Undo', 'bowling-challenge-2', 'bowling-challenge-2', 'One class', DUCKPIN, UNDO],
  ['Cannon', 'space-invaders-challenge-2', 'space-invaders-challenge-2', 'The Blob', BLOB, fixture('one-class-cannon')],
])("the debrief's figures for %s are the measured ones", async (change, name, toldIn, rival, before, after) => {
  const debrief = readText(partOf(findChapter(course, toldIn), 'debrief'));
  expect(debrief).toContain(`| ${change} | The reference | ${figuresOf(await referenceCost(name))} |`);
  expect(debrief).toContain(`| ${change} | ${rival} | ${figuresOf(await costOf(pipeline, before, after))} |`);
});

describe('the cost table does not flatter a shortcut', () => {
  test('doubles, squeezed into the player', async () => {
    const before = join(ROOT, 'iterations/monopoly-1-moves/solution');
    const files = Object.fromEntries([...readFolder(before)].map(([name, text]) => [name, String(text)]));
    const again = `if (rolls < 3 && this.dice[0].getFaceValue() === this.dice[1].getFaceValue()) this.takeTurn(rolls + 1);`;
    files['player.ts'] = files['player.ts']
      .replace('takeTurn()', 'takeTurn(rolls = 1)')
      .replace('this.listener.playerLanded(this, newLocation);', `$& ${again}`);
    const shortcut = await costOf(pipeline, before, folderWith(files));
    const table = costText(shortcut, await referenceCost('1-challenge')).join('\n');
    expect(table).toMatch(/Most put in one old class +100%, in Player +\d\d%, in Player/);
    expect(table).toMatch(/Conditions in old code +2 more +1 more/);
  });

  test('duckpin, as a flag', async () => {
    const table = costText(await costOf(pipeline, TENPIN, DUCKPIN), await referenceCost('bowling-challenge'));
    expect(table.join('\n')).toMatch(/Conditions in old code +4 more +3 fewer/);
  });
});

test('the tutor finds in the Blob the three things that the lesson promises', async () => {
  const { findings } = JSON.parse((await workbook(['critique', BLOB, '--json'])).stdout);
  expect(findings.map(({ rule }) => rule)).toEqual(['god-class', 'type-switch', 'model-knows-view']);
});
