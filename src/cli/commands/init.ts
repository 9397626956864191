import { makeCourse } from '../../teaching/init/make-course.js';
import { EXIT } from '../exit-codes.js';
import { colour, harmless, say, shown } from '../print/terminal.js';

export async function run(folder: string): Promise<number> {
  await makeCourse(folder);
  const where = shown(folder) === '.' ? 'this folder' : harmless(shown(folder));
  say(
    `Made a course in ${where}.`,
    '',
    `Next, in ${where}:`,
    `    ${colour.bold('npm install')}`,
    `    ${colour.bold('npm start')}`,
    '',
    'To hand it out, commit all of it after `npm install`, vendor/ and package-lock.json included.',
    'It has every answer in it. For a copy without them: node workbook handout <dir>',
  );
  return EXIT.fine;
}
