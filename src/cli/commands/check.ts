import type { Chapter } from '../../course/chapter.js';
import { referenceSubmission } from '../../course/submission.js';
import { workOn } from '../../course/work/work-folder.js';
import { pipelineFor, verdictOn, warmUpHosts } from '../../judge/stored-verdict.js';
import type { Checked } from '../check-hand-in.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, harmless, jsonText, say, shown, showWaiting } from '../print/terminal.js';
import { allFindings, verdictText } from '../print/verdict.js';

interface Flags extends ChapterFlags {
  readonly reference?: boolean;
  readonly work?: string;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly timeout?: number;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  if (flags.work !== undefined) {
    const { checkHandIn } = await import('../check-hand-in.js');
    showWaiting(`Checking ${shown(flags.work)}…`);
    return report(chapter, await checkHandIn(course, chapter, flags.work, flags.timeout), flags);
  }
  const submission = flags.reference ? referenceSubmission(course, chapter) : workOn(course, chapter);
  const pipeline = pipelineFor(course, flags);
  showWaiting(`Checking ${shown(submission.folder)}…`);
  // The hosts start up on another core while this process loads the stages and the compiler.
  warmUpHosts(2);
  const verdict = await verdictOn(pipeline, submission, { isFresh: true });
  const [{ refreshWorkFacts }, { closingLines, costsOf }] = await Promise.all([
    import('../../site/facts.js'),
    import('../check-report.js'),
  ]);
  if (!flags.reference) refreshWorkFacts(course);
  const cost = flags.json ? await costsOf(pipeline, course, submission, verdict) : undefined;
  const exitCode = report(chapter, { folder: submission.folder, verdict, cost }, flags);
  if (!flags.reference && !flags.json)
    for await (const lines of closingLines(pipeline, course, submission, verdict)) say(...lines);
  return exitCode;
}

function report({ title }: Chapter, { folder, verdict, cost }: Checked, { json, all = false }: Flags): number {
  clearProgress();
  if (json) say(jsonText({ ...verdict, findings: allFindings(verdict), cost }));
  else say(`${colour.bold(harmless(title))}  ${colour.dim(harmless(shown(folder)))}`, '', ...verdictText(verdict, all));
  return verdict.passed ? EXIT.fine : EXIT.failed;
}
