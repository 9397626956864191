// Each chapter's twenty likeliest mistakes: is the first finding, and its hint, what a tutor would give?
// To keep this quick, a mistake in a body is taken to fail the test that its row names. With RUN_MISTAKES=1 each
// of those is really judged, which shows that the rows name the right tests.
import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findingText } from '../../src/cli/print/findings.js';
import { Pipeline } from '../../src/project/pipeline.js';
import { findChapter, openCourse } from '../../src/workbook/chapter/course.js';
import { commentsStage } from '../../src/workbook/check/comments-stage.js';
import { designStage } from '../../src/workbook/check/design-stage.js';
import { interactionsStage } from '../../src/workbook/check/interactions-stage.js';
import { judge } from '../../src/workbook/check/judge.js';
import { nextIn } from '../../src/workbook/check/next.js';
import { stage } from '../../src/workbook/check/stage.js';
import { structureStage } from '../../src/workbook/check/structure-stage.js';
import { testFindings } from '../../src/workbook/check/test-findings.js';
import { examine, read } from '../../src/workbook/examine.js';
import { hintFor, hintsOf } from '../../src/workbook/hints.js';
import type { Submission } from '../../src/workbook/submission.js';
import { workOn } from '../../src/workbook/work/work-folder.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';
import { BOWLING } from './mistakes/bowling.js';
import type { Mistake } from './mistakes/mistake.js';
import { MONOPOLY_1 } from './mistakes/monopoly-1.js';
import { MONOPOLY_2 } from './mistakes/monopoly-2.js';
import { MONOPOLY_3 } from './mistakes/monopoly-3.js';
import { MONOPOLY_4 } from './mistakes/monopoly-4.js';
import { SPACE_INVADERS } from './mistakes/space-invaders.js';

const MISTAKES = {
  'monopoly-1-moves': MONOPOLY_1,
  'monopoly-2-special-squares': MONOPOLY_2,
  'monopoly-3-property-and-rent': MONOPOLY_3,
  'monopoly-4-cards-and-jail': MONOPOLY_4,
  bowling: BOWLING,
  'space-invaders': SPACE_INVADERS,
};

const OWN_TESTS = `import { expect, test } from 'vitest';
import * as rack from '../code/rack.js';
test.each([1, 2, 3, 4, 5])('a rack loses %d pins', (pins) => {
  const pinsOfLane = new rack.Rack();
  pinsOfLane.knockDown(pins);
  expect(pinsOfLane.getStanding()).toBe(10 - pins);
});`;

async function finished(name: string) {
  const course = courseWith(Object.keys(MISTAKES));
  await course.run('begin', name, ...(name.startsWith('monopoly') ? ['--stubs'] : []));
  if (name === 'bowling') {
    rmSync(course.path('work/bowling/design'), { recursive: true });
    writeFiles(course.path('work/bowling/tests'), { 'rack.test.ts': OWN_TESTS });
  }
  course.copy(`iterations/${name}/solution`, `work/${name}/code`);
  course.copy(`iterations/${name}/design`, `work/${name}/design`);
  return course;
}

/** Only the stages that this mistake can reach first. */
async function stagesAfter({ edit: [file], fails }: Mistake, pipeline: Pipeline, work: Submission) {
  if (fails && process.env['RUN_MISTAKES']) {
    const { stages } = (await judge(pipeline, work)).verdict;
    // The unit tests that came along from the chapter before build its classes in the old way.
    return stages.filter(({ name }) => name !== 'tests' || work.chapter.start !== 'extend');
  }
  if (fails) {
    const place = { file, line: 1 };
    const failure = { ...place, kind: 'assertion', message: '' } as const;
    const result = {
      ...place,
      name: fails,
      status: 'failed',
      failure,
      stubs: [],
      assertions: 1,
      ranCode: true,
    } as const;
    return [
      stage(['blank', 'extend'].includes(work.chapter.start) ? 'behaviour' : 'tests', '', testFindings([result])),
    ];
  }
  if (file.startsWith('code/')) {
    const reading = await read(pipeline, work);
    return [structureStage(reading), commentsStage(reading)];
  }
  const examination = await examine(pipeline, work);
  return [await designStage(examination), structureStage(examination), interactionsStage(examination)];
}

test.each(Object.entries(MISTAKES))(
  'the likeliest mistakes in %s get the finding and the hint that fit',
  { timeout: 600_000 },
  async (name, mistakes) => {
    const course = await finished(name);
    const opened = openCourse(course.root);
    const work = workOn(opened, findChapter(opened, name));
    const pipeline = new Pipeline({ seconds: 60 });
    expect(mistakes).toHaveLength(20);

    for (const mistake of mistakes) {
      const [file, from, to] = mistake.edit;
      const path = `work/${name}/${file}`;
      const before = course.read(path);
      course.edit(path, from, to);
      const stages = await stagesAfter(mistake, pipeline, work);
      writeFileSync(course.path(path), before);

      const next = nextIn(work.chapter, stages);
      const where = stages.find(({ findings }) => next && findings.includes(next));
      const [finding, hint] =
        next && where ? [findingText(next), hintFor(hintsOf(work.chapter), where.name, next).question] : [];
      expect.soft(finding, mistake.what).toContain(mistake.finding);
      expect.soft(hint, mistake.what).toContain(mistake.hint);
    }
  },
);
