import { join } from 'node:path';
import type { ComparedDiagram } from '../../model/comparison.js';
import { compareProject } from '../../project/compare-project.js';
import { PictureNames } from '../../project/picture-names.js';
import { styledSourceOf } from '../../project/styled-source.js';
import { output } from '../drawing-output.js';
import { exitCodeFor } from '../exit-codes.js';
import { agreementText } from '../print/agreement.js';
import { findingsText, tallyText } from '../print/findings.js';
import { jsonText } from '../print/json.js';
import { say } from '../print/terminal.js';

interface Flags {
  readonly run?: string;
  readonly strict?: boolean;
  readonly out?: string;
  readonly json?: boolean;
  readonly timeout?: number;
}

export async function run(design: string, code: string, flags: Flags): Promise<number> {
  const project = { design, code, run: flags.run, strict: flags.strict, seconds: flags.timeout };
  const { counts, findings, diagrams } = await compareProject(project);
  if (flags.json) say(jsonText({ counts, findings }));
  else say(`${agreementText(counts)}.\n`, ...findingsText(findings), `${tallyText(findings) || 'No differences'}.`);
  if (flags.out !== undefined) await drawMarked(diagrams, flags.out);
  return exitCodeFor(findings);
}

async function drawMarked(diagrams: readonly ComparedDiagram[], folder: string): Promise<void> {
  const names = new PictureNames();
  for (const compared of diagrams) {
    const drawing = { diagram: compared.marked, source: styledSourceOf(compared.marked) };
    await output([drawing], { out: join(folder, `${names.ofComparison(compared)}.svg`) });
  }
}
