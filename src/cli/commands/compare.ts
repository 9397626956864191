import { join, resolve } from 'node:path';
import { compareProject } from '../../judge/any-project.js';
import { diagramFilesAt, readDesign } from '../../judge/gather/read-design.js';
import { claimsText, type ComparedDiagram } from '../../model/comparison.js';
import type { Design } from '../../model/design.js';
import { isSamePlace } from '../../model/parts.js';
import { withHouseStyle } from '../../plantuml/write/style.js';
import { annotate } from '../../render/annotations/annotate.js';
import { annotatedSvgFileOf, svgFileOf } from '../../site/pictures/picture-files.js';
import { PictureNames } from '../../site/pictures/picture-names.js';
import { save } from '../drawing-output.js';
import { exitCodeFor } from '../exit-codes.js';
import { agreementText, findingsText, tallyText } from '../print/findings.js';
import { harmless, jsonText, say } from '../print/terminal.js';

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
  const summaries = diagrams.map(({ marked: { kind, title, file, line }, holds, claims, calls }) => ({
    kind,
    title,
    file,
    line,
    holds,
    claims,
    calls,
  }));
  if (flags.json) say(jsonText({ counts, findings, diagrams: summaries }));
  else {
    const lines = diagrams.map(
      (each) => `  ${harmless(each.marked.title ?? `The ${each.marked.kind} diagram`)}: ${claimsText([each])}`,
    );
    say(
      `${agreementText(counts)}.`,
      ...lines,
      '',
      ...findingsText(findings),
      `${tallyText(findings) || 'No differences'}.`,
    );
  }
  if (flags.out !== undefined)
    await drawAnnotated(diagrams, await readDesign(diagramFilesAt(resolve(design))), flags.out);
  return exitCodeFor(findings);
}

async function drawAnnotated(diagrams: readonly ComparedDiagram[], design: Design, folder: string): Promise<void> {
  const names = new PictureNames();
  for (const annotated of diagrams.flatMap(annotate)) {
    const drawn = design.diagrams.find(({ diagram }) => isSamePlace(diagram, annotated.design));
    if (!drawn) continue;
    const source = withHouseStyle(drawn.source);
    const svg = annotatedSvgFileOf(await svgFileOf(source), source, annotated);
    save(join(folder, `${names.ofComparison(annotated.design)}.svg`), svg);
  }
}
