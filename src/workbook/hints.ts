import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { Finding } from '../model/finding.js';
import { type Chapter, partOf } from './chapter/chapter.js';
import { type Course, scratchOf } from './chapter/course.js';
import { readJsonFile } from './chapter/json-file.js';
import { NOT_STARTED, type StageName, STAGES } from './check/stage.js';
import { readScratch, writeScratch } from './scratch.js';

const text = z.string().min(1);
const hintsFile = z.array(
  z.strictObject({ about: z.array(text).min(1), question: text, principle: text, sketch: z.array(z.string()) }),
);

export type Hint = z.infer<typeof hintsFile>[number];

const LEVELS = ['question', 'principle', 'sketch'] as const;

/** One part of a hint. Each asking gives more away than the last. */
export interface Nudge {
  readonly level: (typeof LEVELS)[number];
  readonly text: string;
}

/** What was last asked about, and how often. */
interface Asked {
  readonly about: string;
  readonly times: number;
}

export function hintsOf(chapter: Chapter): Hint[] {
  const file = partOf(chapter, 'hints');
  return existsSync(file) ? readJsonFile(file, hintsFile, 'docs/lecturers.md shows the form of a hint.') : [];
}

/** The next nudge for a finding: a question, then the principle, then a sketch, which is given from then on. */
export function nextNudge(course: Course, chapter: Chapter, stage: StageName, finding: Finding): Nudge {
  const file = scratchOf(course, 'hints', `${chapter.name}.json`);
  const about = `${stage} ${finding.rule} ${finding.subject}`;
  const asked = readScratch<Asked>(file);
  const times = asked?.about === about ? asked.times : 0;
  writeScratch(file, { about, times: times + 1 } satisfies Asked);

  const hint = bestHint(hintsOf(chapter), stage, finding) ?? generalHint(finding);
  const level = LEVELS[times] ?? 'sketch';
  return { level, text: level === 'sketch' ? hint.sketch.join('\n') : hint[level] };
}

export function forgetNudges(course: Course, chapter: Chapter): void {
  writeScratch(scratchOf(course, 'hints', `${chapter.name}.json`), {});
}

/** From the closest fit to the loosest: the subject itself, a part of it, the rule, the stage. */
function bestHint(hints: readonly Hint[], stage: StageName, { subject, message, rule }: Finding): Hint | undefined {
  const fits: readonly ((about: string) => boolean)[] = [
    (about) => about === subject,
    (about) => !STAGES.some((name) => name === about) && `${subject} ${message}`.includes(about),
    (about) => about === rule,
    (about) => about === stage,
  ];
  // A hint about `Class.member` tells how to write its body, which is no help with a diagram or a comment.
  const isTimely = (about: string): boolean =>
    !about.includes('.') || rule === NOT_STARTED || stage === 'tests' || stage === 'behaviour';
  return fits.flatMap((fit) => hints.filter((hint) => hint.about.filter(isTimely).some(fit)))[0];
}

function generalHint({ subject, message, fix }: Finding): Omit<Hint, 'about'> {
  return {
    question: `What do the requirements ask of ${subject || 'this part'}, and where does your work first say something else?`,
    principle: 'Design, tests and code tell one story. Where they part, decide which is right and change the other.',
    sketch: [message, fix ?? ''],
  };
}
