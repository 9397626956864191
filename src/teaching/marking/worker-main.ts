// A process that marks one hand-in after another, with the compiler and PlantUML kept warm.
import { partOf } from '../../course/chapter.js';
import { findChapter, openCourse } from '../../course/course.js';
import { openingOf } from '../../course/work/openings.js';
import { digest } from '../../files/digest.js';
import { exists } from '../../files/paths.js';
import { asInputError } from '../../files/system-error.js';
import type { Examination } from '../../judge/evidence.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import { tutorReadingOf } from '../../judge/tutor-report.js';
import { rest } from '../../render/renderer.js';
import type { RenderedDiagrams } from '../../site/pictures/diagram-plan.js';
import { planDiagrams } from '../../site/pictures/plan-diagrams.js';
import { renderPictures } from '../../site/pictures/render-pictures.js';
import { CleanRoom } from '../hand-in/clean-copy.js';
import { vivaSheet } from '../reports/viva.js';
import { workDetails } from '../reports/work-report.js';
import { assess, judgeHandIn } from './assess.js';
import { knownShapes } from './flags.js';
import { marksFor } from './marks.js';
import { profileOf } from './profile.js';
import type { Answer, Job, MarkedWork, WorkerSetting } from './worker.js';

const setting: WorkerSetting = JSON.parse(process.argv[2] ?? '');
const course = openCourse(setting.root);
const chapter = findChapter(course, setting.chapter);
const room = new CleanRoom(course.root, process.argv[3] ?? '', { takesTurns: true });
let given: number | undefined;

process.on('disconnect', () => process.exit());
process.on('message', async (job: Job) => process.send?.(await answerTo(job)));

async function answerTo(job: Job): Promise<Answer> {
  try {
    return { result: job.kind === 'mark' ? await mark(job) : await knownShapes(new Pipeline(), course, chapter) };
  } catch (error) {
    const known = asInputError(error);
    return { problem: known ? `${known.message} ${known.fix}` : `The workbook failed on this work: ${String(error)}` };
  }
}

async function mark({ files, hasPage }: Extract<Job, { kind: 'mark' }>): Promise<MarkedWork> {
  given ??= await markOfWhatIsGiven();
  const { pipeline, submission } = await room.admit(files, chapter, { seconds: setting.seconds });
  // The design has been read, and an autograder's container is small.
  if (!hasPage) await rest();
  const judged = await judgeHandIn(pipeline, submission, setting.isDesignOnly);
  const assessment = await assess(pipeline, judged, files, setting.isDesignOnly, given);
  if (!hasPage) return { assessment };
  const rendered = await annotatedDesigns(pipeline, judged.examination);
  const remarks = (await tutorReadingOf(pipeline, course, submission))?.findings ?? [];
  const seed = Number.parseInt(digest(...[...files].flat()).slice(0, 7), 16);
  return {
    assessment: { ...assessment, profile: profileOf(judged, remarks) },
    details: workDetails(judged, rendered).markup,
    viva: vivaSheet(judged.examination, rendered, remarks, seed).markup,
  };
}

/** Everyone is measured from the chapter's own starting point, whatever work of their own they began from. */
async function markOfWhatIsGiven(): Promise<number> {
  const start = chapter.rules.code === 'carried' ? 'stubs' : chapter.start;
  if (chapter.rules.code === 'own' || (start === 'stubs' && !exists(partOf(chapter, 'stubs')))) return 0;
  const { files } = openingOf(course, chapter, { start, fromReference: true });
  const { pipeline, submission } = await room.admit(files, chapter, { seconds: setting.seconds });
  const { stages } = await judgeHandIn(pipeline, submission, setting.isDesignOnly);
  return marksFor(chapter, setting.isDesignOnly, stages).mark;
}

/** Renders the hand-drawn diagrams and their annotations, and none of the code's own, which take most of the time. */
async function annotatedDesigns(pipeline: Pipeline, examination: Examination): Promise<RenderedDiagrams> {
  const whole = await planDiagrams(pipeline, examination);
  const plan = { ...whole, pictures: whole.pictures.filter(({ role }) => role === 'design') };
  return { ...plan, svgs: (await renderPictures(plan, examination.submission.pictures, {})).svgs };
}
