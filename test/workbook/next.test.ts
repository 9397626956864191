import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pipeline } from '../../src/project/pipeline.js';
import { findChapter, openCourse } from '../../src/workbook/chapter/course.js';
import { commentsStage } from '../../src/workbook/check/comments-stage.js';
import { structureStage } from '../../src/workbook/check/structure-stage.js';
import { read } from '../../src/workbook/examine.js';
import { hintFor, hintsOf } from '../../src/workbook/hints.js';
import { workOn } from '../../src/workbook/work/work-folder.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const [ONE, TWO] = ['monopoly-1-moves', 'monopoly-2-special-squares'];

test("after begin 2, Next and its hint follow the lesson's tasks", async () => {
  const course = courseWith([ONE, TWO]);
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  await course.run('begin', '2');
  expect((await course.run('hint')).stdout).toMatch(/Cup\.\w+ is still a stub[^]*only about dice/);

  course.copy(`iterations/${TWO}/solution/cup.ts`, `work/${TWO}/code/cup.ts`);
  expect((await course.run('hint')).stdout).toContain('Who holds the dice now?');
});

async function bowlingWith(code: string) {
  const course = courseWith(['bowling']);
  await course.run('begin', 'bowling');
  rmSync(course.path('work/bowling/code/main.ts'));
  writeFiles(course.path('work/bowling'), {
    'code/all.ts': code,
    'design/classes.puml': '@startuml\nclass Blob\nclass Left\nclass Right\nclass Ball\n@enduml',
  });
  const opened = openCourse(course.root);
  return read(new Pipeline(), workOn(opened, findChapter(opened, 'bowling')));
}

const BLOB = `/** Does stuff. */ export class Blob { private run(a: number) { return a + a; } }
  /** Does stuff. */ export class Left {} /** Does stuff. */ export class Right {} /** Does stuff. */ export class Ball {}`;

test('one class that holds all the code is a matter of structure, once the program works', async () => {
  const reading = await bowlingWith(BLOB);
  expect(structureStage(reading).status).toBe('passed');
  const statements = [{ file: reading.code.diagram.classes[0].file, offset: BLOB.indexOf('return') }];
  const [finding] = structureStage(reading, [{ statements }]).findings;
  expect(finding.message).toContain('Blob holds 100% of the code');
  expect(hintFor(hintsOf(reading.submission.chapter), 'structure', finding).question).toContain('your largest class');
});

test('one comment pasted above everything earns nothing', async () => {
  expect(commentsStage(await bowlingWith(BLOB)).summary).toBe('0 of 4 doc comments written');
});
