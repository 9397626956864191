import { existsSync } from 'node:fs';
import { referenceSubmission } from '../../course/submission.js';
import { workOn } from '../../course/work/work-folder.js';
import { critiqueProject } from '../../judge/any-project.js';
import { pipelineFor } from '../../judge/stored-verdict.js';
import { type TutorReport, tutorReportOn } from '../../judge/tutor-report.js';
import type { Critique } from '../../model/critique.js';
import { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { typedPath } from '../npm.js';
import { measuresText, observationsText } from '../print/critique.js';
import { findingText } from '../print/findings.js';
import { jsonText, say, warn } from '../print/terminal.js';
import { strengthText } from '../print/test-strength.js';

interface Flags extends ChapterFlags {
  readonly reference?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

type Report = Critique & Partial<TutorReport>;

const OBSERVATIONS_SHOWN = 5;
const LIKE_A_PATH = /[./\\]/;

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const report = await reportOn(typed, flags);
  const { findings, measures, problems, reference, tests, isWorking } = report;
  if (flags.json) {
    say(jsonText(report));
    return EXIT.fine;
  }
  if (problems[0]) {
    const count = counted(problems.length, 'error');
    warn(
      `The compiler reports ${count}, so some code may have been passed over. The first:`,
      findingText(problems[0]),
      '',
    );
  }
  say(
    ...(measures.classes + measures.decisions + findings.length > 0
      ? observationsText(findings, flags.all ? Infinity : OBSERVATIONS_SHOWN, 'add --all')
      : ['This code has no classes and makes no decisions, so there is nothing to ask about.', '']),
    ...measuresText(measures, reference),
    ...(tests ? strengthText(tests, flags.all ? undefined : 'add --all') : []),
    ...(isWorking === false
      ? ["Once the code passes the chapter's tests, this also finds idle classes and judges your own tests."]
      : []),
    ...(isWorking && !tests && !flags.reference
      ? ['Once you have tests of your own that all pass, this also says which faults they catch.']
      : []),
  );
  return EXIT.fine;
}

async function reportOn(typed: string | undefined, flags: Flags): Promise<Report> {
  if (typed !== undefined && isPath(typed, flags)) return critiqueProject(typedPath(typed));
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const pipeline = pipelineFor(course, {});
  const submission = flags.reference ? referenceSubmission(course, chapter) : workOn(course, chapter);
  return tutorReportOn(pipeline, course, submission, true);
}

function isPath(typed: string, { challenge, reference }: Flags): boolean {
  const isForChapter = challenge || reference;
  if (!LIKE_A_PATH.test(typed)) return !isForChapter && existsSync(typedPath(typed));
  if (!isForChapter) return true;
  throw new InputError('--challenge and --reference are for a chapter, and this is a path.', 'Leave the flag out.');
}
