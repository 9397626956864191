import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bulksIn } from '../../src/code/bulk.js';
import { findChapter, openCourse } from '../../src/course/course.js';
import { hintFor, hintsOf } from '../../src/course/hints.js';
import { workOn } from '../../src/course/work/work-folder.js';
import { read } from '../../src/judge/gather/gather.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { commentsStage } from '../../src/judge/stages/comments-stage.js';
import { structureStage } from '../../src/judge/stages/structure-stage.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const [ONE, TWO] = ['monopoly-1-moves', 'monopoly-2-special-squares'];

test("after begin 2, Next and its hint follow the lesson's tasks", { tags: ['slow'] }, async () => {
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
  const [finding] = structureStage(reading, bulksIn(reading.code.diagram.classes[0].file)).findings;
  expect(finding.message).toContain('Blob holds 100% of the code');
  expect(hintFor(hintsOf(reading.submission.chapter), 'structure', finding).question).toContain('your largest class');
});

test('one comment pasted above everything earns nothing', async () => {
  expect(commentsStage(await bowlingWith(BLOB)).summary).toBe('0 of 4 doc comments written');
});
