import type { DiagramSource } from '../model/diagram.js';
import { InputError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { placeOf } from '../model/place.js';
import { shortened } from '../model/words.js';
import { EngineThread, type TimeLimit } from './engine-thread.js';
import type { Failure, Job } from './job.js';

const USUAL_LIMIT: TimeLimit = { seconds: LIMITS.renderSeconds };

const thread = new EngineThread();

const ASSUMED_KIND = /\s*\(Assumed diagram type: (?<kind>[^)]*)\)$/;
const JAVA_PACKAGE = /\b(?:[a-z]+\.)+(?=[A-Z])/g;
const QUOTED_LENGTH = 80;

/**
 * Draws a diagram as a standalone SVG, the same to the byte whatever was drawn before. Calls may overlap.
 * @throws InputError at the original file and line, if PlantUML rejects the diagram or cannot lay it out.
 */
export function renderSvg(source: DiagramSource, limit: TimeLimit = USUAL_LIMIT): Promise<string> {
  return perform('draw', source, limit);
}

/** Throws what {@link renderSvg} would for a diagram that PlantUML rejects, but lays nothing out. */
export async function checkSyntax(source: DiagramSource): Promise<void> {
  await perform('check', source, USUAL_LIMIT);
}

/** Readies the engine on another thread. Call it before slow work that will end in a picture. */
export function warmUp(): void {
  thread.warmUp();
}

/** Gives back the engine's memory. The next diagram starts it again. */
export function rest(): Promise<void> {
  return thread.rest();
}

async function perform(task: Job['task'], source: DiagramSource, limit: TimeLimit): Promise<string> {
  const outcome = await thread.run({ task, lines: source.lines.map(({ text }) => text) }, limit);
  if (outcome.kind !== 'done') throw explainFailure(outcome, source);
  return outcome.svg;
}

/** A failure of the engine in the user's terms, at the file and line that they wrote. */
function explainFailure(failure: Failure, source: DiagramSource): InputError {
  switch (failure.kind) {
    case 'rejected':
      return explainRejection(failure.reason, failure.line, source);
    case 'crashed':
      return new InputError(
        `PlantUML failed while drawing this diagram (${shortened(failure.reason.replace(JAVA_PACKAGE, ''), QUOTED_LENGTH)}).`,
        'Take out parts of it until it draws, to find the one at fault. If it is large, split it.',
        placeOf(source),
      );
    case 'timed-out':
      return new InputError(
        `Drawing this diagram passed the limit on layout time, which is ${failure.seconds} seconds.`,
        'Split it into smaller diagrams, or draw a smaller part of the code.',
        placeOf(source),
      );
  }
}

function explainRejection(reason: string, lineNumber: number, source: DiagramSource): InputError {
  const line = source.lines[lineNumber - 1] ?? { ...placeOf(source), text: '' };
  const kind = ASSUMED_KIND.exec(reason)?.groups?.kind;
  const cause = reason.replace(ASSUMED_KIND, '').replace(/[.?!]$/, '');
  const detail = /^syntax error$/i.test(cause) ? '' : ` (${shortened(cause, QUOTED_LENGTH)})`;
  const message = `PlantUML cannot read "${shortened(line.text.trim(), QUOTED_LENGTH)}"${detail}.`;
  const fix = kind
    ? `Correct this line, and see that every block is closed. PlantUML took this for ${withArticle(kind)} diagram.`
    : 'Correct this line, or take it out.';
  return new InputError(message, fix, placeOf(line));
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
