// What Gradescope's run_autograder starts. It marks the one hand-in, and writes results.json.
import { join } from 'node:path';
import { findChapter, openCourse } from '../../course/course.js';
import { entryAt } from '../../files/entries.js';
import { readText } from '../../files/read.js';
import { inTemporaryFolder } from '../../files/temporary.js';
import { writeWhole } from '../../files/write.js';
import { markHandIn, versionOf } from './mark-hand-in.js';
import { type Result, withLikenesses } from './result.js';
import { Worker, type WorkerSetting } from './worker.js';

const root = process.argv[2] ?? '';
const course = openCourse(join(root, 'source', 'course'));
const setting: WorkerSetting = { ...JSON.parse(readText(join(root, 'source', 'setting.json'))), root: course.root };
const chapter = findChapter(course, setting.chapter);
const source = join(root, 'submission');

// Should the container be stopped, the student still gets a reason.
writeResults({ score: 0, output: 'Marking was stopped before it had finished. Tell your lecturer.' });
await inTemporaryFolder(async (scratch) => {
  const worker = new Worker(setting, scratch);
  const handIn = { student: '', name: '', system: 'plain', feedback: '', uploads: [entryAt(source)] } as const;
  const result = await markHandIn({ course, chapter, setting, version: versionOf(chapter), source }, handIn, worker);
  writeResults(resultsOf(result));
  const [flagged = result] = withLikenesses([result], await worker.knownShapes());
  writeResults(resultsOf(flagged));
  for (const { flag, detail } of flagged.flags) process.stdout.write(`${flag}: ${detail}\n`);
  worker.stop();
});

function writeResults(results: object): void {
  writeWhole(join(root, 'results', 'results.json'), `${JSON.stringify(results, undefined, 2)}\n`);
}

/** Text goes out as `text`, never as HTML or Markdown, since students wrote some of it. */
function resultsOf({ marks, stages, flags, problem }: Result): object {
  const isSecret = (stage?: string): boolean => chapter.keptBack.length > 0 && stage === 'behaviour';
  const tests = marks.stages.map(({ name, mark, outOf }) => {
    const { status, summary = 'not judged', advice = [] } = stages.find((stage) => stage.name === name) ?? {};
    return {
      name,
      score: mark,
      max_score: outOf,
      status: status === 'passed' ? 'passed' : 'failed',
      output: [summary, ...advice].join('\n\n'),
      output_format: 'text',
      visibility: isSecret(name) ? 'after_published' : 'visible',
    };
  });
  return {
    score: marks.mark,
    // Where the work was judged, its stages say what went wrong, and one of those may be secret.
    output: stages.length === 0 ? `This hand-in could not be judged. ${problem}` : chapter.title,
    output_format: 'text',
    visibility: 'visible',
    tests,
    // Flags are for staff. A hidden test would hide the total from the student, and so give a flag away.
    extra_data: { flags },
    stdout_visibility: 'hidden',
  };
}
