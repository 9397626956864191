// Each chapter's twenty likeliest mistakes: is the first finding, and its hint, what a tutor would give?
import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findingText } from '../../src/cli/print/findings.js';
import { findChapter, openCourse } from '../../src/course/course.js';
import { hintFor, hintsOf } from '../../src/course/hints.js';
import type { Submission } from '../../src/course/submission.js';
import { workOn } from '../../src/course/work/work-folder.js';
import { gather } from '../../src/judge/gather/gather.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { nextIn } from '../../src/judge/stages/next.js';
import { stagesOf } from '../../src/judge/stages/verdict.js';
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

/** A mistake in a body needs the tests to be run. Any other is caught by a stage that needs no run of changed code. */
async function stagesAfter({ edit: [file], fails }: Mistake, pipeline: Pipeline, work: Submission) {
  const stages = stagesOf(await gather(pipeline, work, { runsNoCode: !fails && file.startsWith('code/') }));
  // The unit tests that came along from the chapter before build its classes in the old way.
  return stages.filter(({ name }) => name !== 'tests' || work.chapter.start !== 'extend');
}

test('each chapter has twenty', () => {
  expect(Object.values(MISTAKES).map(({ length }) => length)).toEqual([20, 20, 20, 20, 20, 20]);
});

test.each(Object.entries(MISTAKES))(
  'the likeliest mistakes in %s get the finding and the hint that fit',
  { tags: ['slow'] },
  async (name, mistakes) => {
    const course = await finished(name);
    const opened = openCourse(course.root);
    const work = workOn(opened, findChapter(opened, name));
    const pipeline = new Pipeline();

    for (const mistake of mistakes) {
      const [file, from, to] = mistake.edit;
      const path = `work/${name}/${file}`;
      const before = course.read(path);
      course.edit(path, from, to);
      const stages = await stagesAfter(mistake, pipeline, work);
      writeFileSync(course.path(path), before);

      const next = nextIn(stages, work.chapter.rules, hintsOf(work.chapter));
      const where = stages.find(({ findings }) => next && findings.includes(next));
      const [finding, hint] =
        next && where ? [findingText(next), hintFor(hintsOf(work.chapter), where.name, next).question] : [];
      expect.soft(finding, mistake.what).toContain(mistake.finding);
      expect.soft(hint, mistake.what).toContain(mistake.hint);
    }
  },
);
