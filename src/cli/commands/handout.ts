import { join } from 'node:path';
import { demandAnswers } from '../../course/chapter.js';
import { InputError } from '../../model/input-error.js';
import { counted, listed } from '../../model/words.js';
import { handoutOf } from '../../teaching/handout/handout.js';
import { isHandout, renewHandout } from '../../teaching/handout/renew.js';
import { demandEmpty, fillEmpty } from '../../teaching/init/make-course.js';
import { allChapters, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, harmless, say, shown, showWaiting, warn } from '../print/terminal.js';

export async function run(folder: string, typed: readonly string[]): Promise<number> {
  const course = theCourse();
  const named = typed.map((name) => oneChapter(course, name, {}));
  const all = allChapters(course);
  all.forEach(demandAnswers);
  const isRenewed = isHandout(folder);
  if (!isRenewed) demandEmpty(folder);
  showWaiting('Taking the answers out…');
  const chosen = named.length > 0 ? named : all;
  const { files, withheld, leftOut, leaks } = await handoutOf(course, chosen);
  clearProgress();
  const [leak] = leaks;
  if (leak) {
    const message = `This file would give away the body of ${leak.subject}${leaks.length > 1 ? `, and ${leaks.length - 1} more would give away others` : ''}.`;
    throw new InputError(message, 'Move it out of the course, or take that code out of it.', {
      file: join(course.root, leak.name),
    });
  }
  const { backup, hasNewTool } = isRenewed ? renewHandout(folder, files) : { backup: undefined, hasNewTool: false };
  if (!isRenewed) fillEmpty(folder, files);

  const namesOf = (chapters: readonly { name: string }[]): string => harmless(listed(chapters.map(({ name }) => name)));
  const following = withheld.filter((chapter) => !chosen.includes(chapter));
  const open = all.filter((chapter) => !withheld.includes(chapter) && !leftOut.includes(chapter));
  const keptBack = all.filter((chapter) => !leftOut.includes(chapter)).flatMap((chapter) => chapter.keptBack).length;
  say(
    `${isRenewed ? 'Renewed the' : 'Made a'} handout in ${harmless(shown(folder))}.`,
    `  Withheld: the answers to ${named.length > 0 ? namesOf(named) : 'every chapter'}.`,
    ...(following.length > 0 ? [`  Withheld too, since they hold those answers: ${namesOf(following)}.`] : []),
    ...(leftOut.length > 0 ? [`  Left out, since they start from a working answer: ${namesOf(leftOut)}.`] : []),
    ...(keptBack > 0 ? [`  Kept back for marking: ${counted(keptBack, 'file')} of acceptance tests.`] : []),
    ...(open.length > 0 ? [`  With their answers: ${namesOf(open)}.`] : []),
    ...(backup ? [`  What it replaced is kept in ${harmless(shown(backup))}. Do not hand that out.`] : []),
    '',
    `Next, ${hasNewTool ? 'delete its node_modules, ' : ''}run ${colour.bold('npm install')} there, and commit all of it${isRenewed ? '' : ' to a new repository'}. Keep this course for marking.`,
  );
  for (const { name, follows } of withheld.filter(({ rules }) => rules.code === 'starter'))
    warn(`! Students still have one answer to ${harmless(name)}: the program of ${harmless(follows?.name ?? '')}.`);
  return EXIT.fine;
}
