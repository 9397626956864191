// marks.csv and marks.json. Their columns and fields are in docs/marking.md, and programs read them.
import type { Chapter } from '../../course/chapter.js';
import { STAGES } from '../../model/stage.js';
import { listed } from '../../model/words.js';
import { asText, csvOf } from './csv.js';
import type { Flag, Signed, Version } from './result.js';

/** With those that say that the total is not the judged mark, or not yet whole. */
export function flagsOf({ flags, adjustment, marks, unmarked }: Signed): Flag[] {
  return [
    ...flags,
    ...(adjustment.mark === undefined ? [] : [{ flag: 'adjusted', detail: `Your mark replaces ${marks.mark}` }]),
    ...(unmarked[0] ? [{ flag: 'unmarked', detail: `You have not yet marked ${listed(unmarked)}` }] : []),
  ];
}

export function marksCsv({ rubric }: Chapter, results: readonly Signed[]): string {
  const rows = results.map((each) => [
    each.student,
    each.total.mark,
    each.total.outOf,
    ...STAGES.map((stage) => each.marks.stages.find(({ name }) => name === stage)?.mark ?? ''),
    flagsOf(each)
      .map(({ flag, detail }) => `${flag}: ${detail}`)
      .join('; '),
    each.problem ?? '',
    each.id ?? '',
    each.names.join('; '),
    ...rubric.map(({ name }) => each.adjustment.rubric[name] ?? ''),
  ]);
  const headings = [
    'student',
    'mark',
    'out_of',
    ...STAGES,
    'flags',
    'problem',
    'id',
    'names',
    ...rubric.map(({ name }) => name),
  ];
  return csvOf([headings, ...rows].map((row) => row.map((cell) => asText(String(cell)))));
}

export function marksJson({ name: chapter }: Chapter, version: Version, results: readonly Signed[]): string {
  const handIns = results.map((each) => ({
    student: each.student,
    id: each.id,
    names: each.names,
    source: each.source,
    ...each.total,
    judged: each.marks.mark,
    adjustment: each.adjustment,
    stages: each.marks.stages.map((stage) => ({ ...each.stages.find(({ name }) => name === stage.name), ...stage })),
    flags: flagsOf(each),
    problem: each.problem,
    feedback: each.feedback,
    version: each.version,
  }));
  return `${JSON.stringify({ chapter, version, handIns }, undefined, 2)}\n`;
}
