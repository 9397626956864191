// A term as a lecturer runs it, with everything installed. Each test builds on the folders that those before it made.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { usageOf } from '../../bench/measure.js';
import { openCourse } from '../../src/course/course.js';
import { referenceSubmission } from '../../src/course/submission.js';
import { PACKAGE } from '../../src/files/package.js';
import { readFolder } from '../../src/files/read.js';
import { ROOT } from '../support/binary.js';
import { writeFiles } from '../support/folder.js';
import { edited, inside, ownBowling, type Texts } from '../support/hand-ins.js';
import { filesWith, secretBodiesOf } from '../support/leaks.js';
import { runProgram } from '../support/program.js';
import { terminalIn } from './rehearsal.js';

const TOP = realpathSync(mkdtempSync(join(tmpdir(), 'wörk book-')));
const [COURSE, HANDOUT, AUTOGRADER] = ['course', 'handout', 'autograder'].map((name) => join(TOP, name));
const [lecturer, student] = [terminalIn(COURSE), terminalIn(HANDOUT)];

beforeAll(async () => {
  await terminalIn(ROOT).node('workbook.js', 'init', COURSE);
  await lecturer.install();
  const manifest = join(COURSE, 'iterations/bowling/chapter.json');
  const keptBack = ['6-layout.test.ts'];
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), keptBack }));
});
afterAll(() => rmSync(TOP, { recursive: true, force: true }));

describe('an installed handout', () => {
  beforeAll(async () => {
    await lecturer.node('workbook', 'handout', HANDOUT);
    await student.install();
  });

  test("has none of the solutions' bodies, in the tool or in the pages that it makes", async () => {
    await student.npm('run', 'diagrams');
    await student.npm('run', 'docs');
    await student.npm('test');
    const bodies = secretBodiesOf(COURSE);
    const toolIn = (folder: string) => readFolder(join(folder, 'node_modules', PACKAGE.name));
    const files = readFolder(HANDOUT);
    expect([...files.keys()]).toContain('diagrams/index.html');
    expect(filesWith(bodies, [...files, ...toolIn(HANDOUT), ...readFolder(join(HANDOUT, '.workbook'))])).toEqual([]);
    expect(filesWith(bodies, toolIn(COURSE))).toContain('iterations/bowling/solution/frame.ts');
    expect([...files.keys()].filter((name) => name.includes('6-layout'))).toEqual([]);
  });

  // The student's unit tests are theirs to write, so that stage is not asked about.
  test.each(openCourse(ROOT).chapters.map(({ name }) => name))("passes the lecturer's answer to %s", async (name) => {
    const course = openCourse(COURSE);
    const answer = referenceSubmission(
      course,
      course.chapters.find((chapter) => chapter.name === name)!,
    );
    await student.node('workbook', 'begin', name);
    for (const part of ['design', 'code'] as const) {
      rmSync(join(HANDOUT, 'work', name, part), { recursive: true });
      cpSync(answer[part], join(HANDOUT, 'work', name, part), { recursive: true });
    }
    const args = ['workbook', 'check', name, '--json', '--timeout', '60'];
    const { stdout, stderr } = await runProgram(process.execPath, args, HANDOUT);
    expect(stderr).toBe('');
    const open = JSON.parse(stdout).stages.filter((stage) => stage.name !== 'tests' && stage.status !== 'passed');
    expect(open).toEqual([]);
  });

  test('lets a student play a challenge', async () => {
    expect((await student.pipeToNpm('2\n', 'run', 'play', '1-challenge')).stdout).toMatch(/Round 1\b/);
  });
});

describe.runIf(process.platform === 'linux')("the autograder, in Gradescope's folders", () => {
  const source = join(AUTOGRADER, 'source');

  beforeAll(async () => {
    await lecturer.node('workbook', 'autograder', 'bowling', '--out', `${AUTOGRADER}.zip`);
    const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(`${AUTOGRADER}.zip`))));
    for (const entry of await zip.getEntries()) {
      if (entry.directory) continue;
      writeFiles(source, { [entry.filename]: await entry.getData(new Uint8ArrayWriter()) });
      if (entry.executable) chmodSync(join(source, entry.filename), 0o755);
    }
    // The lines of setup.sh before this one install Node.
    const [, flags] = /^npm install (.*)$/m.exec(readFileSync(join(source, 'setup.sh'), 'utf8'))!;
    await terminalIn(join(source, 'course')).install(...flags.split(' '));
    cpSync(join(source, 'run_autograder'), join(AUTOGRADER, 'run_autograder'));
  });

  async function graded(work: Texts) {
    const results = join(AUTOGRADER, 'results/results.json');
    for (const folder of [join(AUTOGRADER, 'submission'), dirname(results)]) {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder);
    }
    writeFiles(join(AUTOGRADER, 'submission'), work);
    const { megabytes, processorSeconds } = await usageOf(
      ['env', `AUTOGRADER=${AUTOGRADER}`, './run_autograder'],
      AUTOGRADER,
    );
    console.log(`run_autograder: ${Math.round(megabytes)} MB, ${processorSeconds} s of processor time`);
    expect(megabytes).toBeLessThan(768);
    return JSON.parse(readFileSync(results, 'utf8'));
  }

  test('gives finished work full marks', async () => {
    const { score, tests } = await graded(inside('bowling', ownBowling()));
    expect(score).toBe(100);
    expect(tests[0]).toMatchObject({ name: 'design', score: 25, max_score: 25, visibility: 'visible' });
  });

  test('runs the tests that were kept back, and shows nothing of them yet', async () => {
    const { score, tests } = await graded(edited(ownBowling(), 'code/lane.ts', 'stringWidth(cell));', 'cell.length);'));
    expect(score).toBe(96.94);
    expect(tests.filter(({ status }) => status === 'failed')).toMatchObject([
      { name: 'behaviour', score: 21.94, visibility: 'after_published' },
    ]);
  });

  test('gives a reason for an upload with no work in it', async () => {
    expect(await graded({ 'report.pdf': '' })).toMatchObject({
      score: 0,
      output: expect.stringContaining('neither design/ nor code/'),
    });
  });
});
