import { statSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { runFindings, skippedFindings } from '../../compare/run-findings.js';
import { nearestFolderWith } from '../../files/paths.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import type { Diagram } from '../../model/diagram.js';
import { InputError } from '../../model/input-error.js';
import type { Run, View } from '../../model/run.js';
import { warmUp } from '../../render/renderer.js';
import { styledSourceOf } from '../../site/pictures/picture-files.js';
import { objectsOf } from '../../views/objects-of.js';
import { sequenceOf } from '../../views/sequence-of.js';
import { statesOf } from '../../views/states-of.js';
import { formatOf, output, type OutputFlags } from '../drawing-output.js';
import { exitCodeFor } from '../exit-codes.js';
import { findingsText } from '../print/findings.js';
import { harmless, warn } from '../print/terminal.js';

interface Flags extends OutputFlags {
  readonly from?: string;
  readonly states?: string;
  readonly objects?: boolean;
  readonly scenario?: string;
  readonly depth?: number;
  readonly hide?: string;
  readonly timeout?: number;
}

export async function run(script: string, flags: Flags): Promise<number> {
  if (!statSync(script).isFile()) throw new InputError('This is not a script.', 'Name a .ts file.', { file: script });
  if (formatOf(flags) === 'svg') warmUp();
  const options = { code: projectOf(script), only: flags.scenario, stateGetters: flags.states ? [flags.states] : [] };
  const pipeline = new Pipeline({ seconds: flags.timeout });
  const runs = chosen(await pipeline.runs([script], options), flags.scenario);
  const unsupported = [...pipeline.runtime.catalogue.unsupported.values()].flat();
  const findings = [...unsupported, ...runs.flatMap(runFindings), ...skippedFindings(runs)];
  if (findings.length > 0) warn(...findingsText(findings));
  const diagram = flags.states === undefined ? firstDiagram(runs, flags) : statesOf(runs, flags.states);
  await output([{ diagram, source: styledSourceOf(diagram) }], flags);
  return exitCodeFor(findings);
}

/** All of the script's project is recorded. A script that belongs to none may import from any folder. */
function projectOf(script: string): string {
  return nearestFolderWith(dirname(script), ['package.json', '.git']) ?? parse(script).root;
}

function chosen(runs: readonly Run[], name: string | undefined): readonly Run[] {
  const matching = runs.filter((each) => each.name.toLowerCase().includes(name?.toLowerCase() ?? ''));
  if (name === undefined || matching.length > 0) return matching;
  throw new InputError(`No scenario is called "${name}".`, `Choose from: ${runs.map((each) => each.name).join('; ')}.`);
}

/** The diagram of the first run that makes the chosen call. */
function firstDiagram(runs: readonly Run[], flags: Flags): Diagram {
  let refusal = new InputError('The script has no scenarios.', 'Add one to its `scenarios`, or remove that export.');
  for (const each of runs) {
    try {
      const view = viewOf(each, flags);
      const diagram = view.objects ? objectsOf(each, view) : sequenceOf(each, view);
      if (runs.length > 1) warn(`Drawing "${harmless(each.name)}". Choose another scenario with --scenario <name>.`);
      return diagram;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

function viewOf({ view }: Run, { from, depth, hide, objects }: Flags): View {
  // With --objects alone, the end of the run is meant, and not the call that the scenario's sequence starts from.
  const own = objects && !view?.objects ? { hide: view?.hide } : view;
  const start: View | undefined = from === undefined ? own : { from };
  return {
    ...start,
    objects: objects ?? start?.objects,
    depth: depth ?? start?.depth,
    hide: hide?.split(',').map((name) => name.trim()) ?? start?.hide,
  };
}
