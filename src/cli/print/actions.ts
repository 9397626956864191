import { type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import type { Opening } from '../../course/work/openings.js';
import { workFolderOf } from '../../course/work/work-folder.js';
import type { NextAction, NextActions } from '../../judge/progress.js';
import { colour, harmless, shown } from './terminal.js';

export function actionLines({ next, otherwise }: NextActions): string[] {
  if (!next) return ['See how all the chapters stand: npm start'];
  return [stepLine('Next:', next), ...(otherwise ? [stepLine('Or:', otherwise)] : [])];
}

function stepLine(lead: string, { what, command }: NextAction): string {
  return `${lead} ${harmless(what)}\n    ${colour.bold(command)}`;
}

/** What a new folder of work holds, and how to start on it. */
export function openingText(course: Course, chapter: Chapter, { contents }: Opening): string[] {
  const rows = [...contents, ['scenarios.ts', "runs of your own, beside the chapter's"] as const];
  return [
    colour.bold(harmless(chapter.title)),
    '',
    `${shown(workFolderOf(course, chapter))}/ is yours to change:`,
    ...rows.map(([path, what]) => `  ${path.padEnd('scenarios.ts'.length)}  ${what}`),
    '',
    `Read ${shown(partOf(chapter, 'lesson'))}, and then:`,
    `  ${colour.bold('npm run check')}   to see the next thing to do`,
    `  ${colour.bold('npm run watch')}   to see it at each save, with your diagrams in a browser`,
  ];
}
