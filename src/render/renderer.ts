import type { DiagramSource } from '../model/diagram.js';
import { LIMITS } from '../model/limits.js';
import { EngineThread, type TimeLimit } from './engine-thread.js';
import { explainFailure } from './failure.js';
import type { Job } from './job.js';

const USUAL_LIMIT: TimeLimit = { seconds: LIMITS.renderSeconds };

const thread = new EngineThread();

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

async function perform(task: Job['task'], source: DiagramSource, limit: TimeLimit): Promise<string> {
  const outcome = await thread.run({ task, lines: source.lines.map(({ text }) => text) }, limit);
  if (outcome.kind !== 'done') throw explainFailure(outcome, source);
  return outcome.svg;
}
