import { z } from 'zod';
import { exists } from '../files/paths.js';
import { readScratch, writeScratch } from '../files/scratch.js';
import type { Finding } from '../model/finding.js';
import { NOT_STARTED, type StageName, STAGES } from '../model/stage.js';
import { type Chapter, partOf } from './chapter.js';
import { type Course, scratchOf } from './course.js';
import { GENERAL_HINTS, SLIP_HINTS, STAGE_HINTS } from './general-hints.js';
import { readJsonFile } from './json-file.js';

const text = z.string().min(1);
const hintsFile = z.array(
  z.strictObject({
    about: z.array(text).min(1),
    task: z.int().min(1).optional(),
    question: text,
    principle: text,
    sketch: z.array(z.string()),
  }),
);

export type Hint = z.infer<typeof hintsFile>[number];

const LEVELS = ['question', 'principle', 'sketch'] as const;

/** One part of a hint. Each asking gives more away than the last. */
export interface HintPart {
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
  return exists(file) ? readJsonFile(file, hintsFile, 'docs/authoring.md shows the form of a hint.') : [];
}

/** The next part of a hint for a finding: a question, then the principle, then a sketch, which is given from then on. */
export function nextHintPart(course: Course, chapter: Chapter, stage: StageName, finding: Finding): HintPart {
  const file = scratchOf(course, 'hints', `${chapter.name}.json`);
  const about = `${stage} ${finding.rule} ${finding.subject}`;
  const asked = readScratch<Asked>(file);
  const times = asked?.about === about ? asked.times : 0;
  writeScratch(file, { about, times: times + 1 } satisfies Asked);

  const hint = hintFor(hintsOf(chapter), stage, finding);
  const level = LEVELS[times] ?? 'sketch';
  return { level, text: level === 'sketch' ? hint.sketch.join('\n') : hint[level] };
}

export function forgetHints(course: Course, chapter: Chapter): void {
  writeScratch(scratchOf(course, 'hints', `${chapter.name}.json`), {});
}

/** Of a chapter's hints and the general ones, the one that fits a finding most closely. */
export function hintFor(own: readonly Hint[], stage: StageName, finding: Finding): Hint {
  const slip = closest(SLIP_HINTS, stage, finding);
  // A slip, such as a compiler error, says nothing of how well the class that it is in is understood.
  if (slip) return own.find(({ about }) => about.includes(finding.rule)) ?? slip;
  return (
    closest(own, stage, finding) ??
    closest(GENERAL_HINTS, stage, finding) ??
    [...own, ...STAGE_HINTS].find(({ about }) => about.includes(stage)) ??
    lastResort(finding)
  );
}

/** From the closest fit to the loosest. Among parts of the subject or message, the longest fits best. */
function closest(hints: readonly Hint[], stage: StageName, { subject, message, rule }: Finding): Hint | undefined {
  // A hint about `Class.member` tells how to write its body, which is no help with a diagram.
  const isAboutBodies = rule === NOT_STARTED || stage === 'tests' || stage === 'behaviour';
  const isTimely = (about: string): boolean => isAboutBodies || !about.includes('.');
  const isStage = (about: string): boolean => STAGES.some((name) => name === about);
  const fits: readonly ((about: string) => boolean)[] = [
    (about) => about === `${rule} ${subject}`,
    (about) => about === subject && isTimely(about),
    (about) => !isStage(about) && isTimely(about) && `${subject} ${message}`.includes(about),
    (about) => about === rule,
  ];
  const words = hints
    .flatMap((hint) => hint.about.map((about) => ({ hint, about })))
    .sort((a, b) => b.about.length - a.about.length);
  return fits.flatMap((fit) => words.filter(({ about }) => fit(about)))[0]?.hint;
}

function lastResort({ subject, message, fix, rule }: Finding): Hint {
  return {
    about: [rule],
    question: `What do the requirements ask of ${subject || 'this part'}, and where does your work first say something else?`,
    principle: 'Design, tests and code tell one story. Where they part, decide which is right and change the other.',
    sketch: [message, fix ?? ''],
  };
}
