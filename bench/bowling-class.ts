// A class's hand-ins of bowling. No two have the same code or diagrams, so no result of one can serve another.
import { join } from 'node:path';
import { readFolder } from '../src/files/read.js';
import { edited, inside, ownBowling, type Texts } from '../test/support/hand-ins.js';

export interface HandIn {
  readonly files: Texts;
  readonly isFinished: boolean;
}

const CLASSES = /\b(Lane|Bowler|Turn|Game|Player|Rack|LastFrame|Scoresheet|TextTable)\b/g;

/** Of each twenty, these seven are unfinished. They are made from the answer that is not the reference. */
const FAULTS: Readonly<Record<number, (files: Texts) => Texts>> = {
  2: (files) => edited(files, 'code/bowler.ts', 'second >= 10', 'second > 10'),
  4: (files) => edited(files, 'design/classes.puml', 'take(', 'accept('),
  8: (files) => edited(files, 'code/turn.ts', 'boxes(): number', 'boxes(): string'),
  10: (files) => edited(files, 'code/lane.ts', 'stringWidth(cell));', 'cell.length);'),
  12: (files) => edited(files, 'code/bowler.ts', /\/\*\*.*\n/g, '\n'),
  16: (files) => edited(files, 'code/main.ts', /return new Lane.*/, "throw new Error('not implemented: startGame');"),
  18: (files) => edited(files, 'code/turn.ts', 'this.rolls.push(pins);', 'while (pins === 7);\n$&'),
};

export function bowlingClass(course: string, size: number): HandIn[] {
  const answers = [ownBowling(), referenceIn(course)] as const;
  return Array.from({ length: size }, (_, index) => {
    const mistake = FAULTS[index % 20];
    const answer = index % 2 === 0 ? answers[0] : answers[1];
    const renamed = Object.entries(mistake?.(answer) ?? answer).map(([name, text]) => [
      name,
      text.replace(CLASSES, `$&${index}`),
    ]);
    return { files: Object.fromEntries(renamed), isFinished: !mistake };
  });
}

function referenceIn(course: string): Texts {
  const part = (name: string): Texts =>
    Object.fromEntries(
      [...readFolder(join(course, 'iterations', 'bowling', name))].map(([file, bytes]) => [
        file,
        String(bytes)
          .replaceAll('../../solution/', '../code/')
          // A test under the chapter's own name for it is not counted as the student's.
          .replaceAll("test('", "test('mine: ")
          // Release 0.1.0, which checks the same hand-ins, reads a guard only on the first line of a label.
          .replaceAll('\\n[', ' ['),
      ]),
    );
  return {
    ...inside('design', part('design')),
    ...inside('code', part('solution')),
    ...inside('tests', part('tests/unit')),
  };
}
