import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Chapter } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import type { Submission } from '../../course/submission.js';
import { workOn } from '../../course/work/work-folder.js';
import { entryAt } from '../../files/entries.js';
import { inTemporaryFolder } from '../../files/temporary.js';
import { gather } from '../../judge/gather/gather.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import { pipelineFor, warmUpHosts } from '../../judge/stored-verdict.js';
import { counted } from '../../model/words.js';
import type { Question } from '../../quiz/question.js';
import { fullQuizOn, letterOf, TOO_LITTLE } from '../../quiz/quiz.js';
import { CleanRoom, relocated } from '../../teaching/hand-in/clean-copy.js';
import { findWork } from '../../teaching/hand-in/find-work.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, harmless, jsonText, say, shown, showWaiting } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly work?: string;
  readonly count: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly timeout?: number;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const course = theCourse();
  const { count, seed = randomInt(1_000_000) } = flags;
  showWaiting('Running your code, to find what to ask…');
  const questions = await questionsOn(course, oneChapter(course, typed, flags), { ...flags, seed });
  clearProgress();
  const fewer = `Your design gives only ${counted(questions.length, 'question')} so far.`;
  const note = questions.length >= count ? undefined : questions[0] ? fewer : TOO_LITTLE;
  if (flags.json) say(jsonText({ seed, questions, note }));
  else {
    if (note) say(note, '');
    if (questions[0]) await ask(questions, seed);
  }
  return EXIT.fine;
}

async function questionsOn(
  course: Course,
  chapter: Chapter,
  flags: Flags & { readonly seed: number },
): Promise<Question[]> {
  const quiz = async (pipeline: Pipeline, submission: Submission): Promise<Question[]> =>
    fullQuizOn(pipeline, await gather(pipeline, submission), flags.count, flags.seed);
  if (flags.work === undefined) {
    const submission = workOn(course, chapter);
    warmUpHosts(2);
    return quiz(pipelineFor(course, flags), submission);
  }
  const { path, files } = await findWork([entryAt(flags.work)], course, chapter);
  return inTemporaryFolder(async (scratch) => {
    const { pipeline, submission } = await new CleanRoom(course.root, scratch).admit(files, chapter, {
      seconds: flags.timeout,
    });
    return relocated(await quiz(pipeline, submission), submission.folder, path);
  });
}

async function ask(questions: readonly Question[], seed: number): Promise<void> {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const choiceAmong = async (letters: readonly string[]): Promise<number | undefined> => {
    process.stdout.write(`Type ${letters[0]} to ${letters.at(-1)}, or Q to stop: `);
    const typed = (await lines.next()).value?.trim().toUpperCase() ?? 'Q';
    return typed === 'Q' ? undefined : letters.includes(typed) ? letters.indexOf(typed) : choiceAmong(letters);
  };
  const results: boolean[] = [];
  for (const { question, options, answer, why, file, line } of questions) {
    say(
      colour.bold(`${results.length + 1}. ${harmless(question)}`),
      ...options.map((text, at) => `  ${letterOf(at)}  ${harmless(text)}`),
    );
    const choice = await choiceAmong(options.map((_, at) => letterOf(at)));
    if (choice === undefined) break;
    results.push(choice === answer);
    const verdict = choice === answer ? colour.green('✓ Right.') : colour.red(`✗ It is ${letterOf(answer)}.`);
    say(`${verdict} ${harmless(why)}`, `  ${harmless(shown(file))}:${line}`, '');
  }
  say(
    '',
    `${results.filter(Boolean).length} of ${results.length} right. It counts for no mark. For the same questions again, add --seed ${seed}`,
  );
}
