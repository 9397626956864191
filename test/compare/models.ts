import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import type { Comparison } from '../../src/model/comparison.js';
import type { Diagram } from '../../src/model/diagram.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { recordRuns } from '../../src/run/record-runs.js';
import { type Files, writeFiles } from '../support/folder.js';

/** One diagram for each text, in the files `1.puml`, `2.puml` and so on. A text's first line is line 2. */
export function drawn(...texts: string[]) {
  return texts.flatMap((text, index) => diagramsIn(`@startuml\n${text.trim()}\n@enduml`, `${index + 1}.puml`));
}

export function diagramsIn(text: string, file: string) {
  return sourcesOfText(text, file).sources.map((source) => {
    const { diagram, findings } = readDiagram(source);
    if (diagram.kind === 'other' || findings.length > 0) throw new Error(`The test's diagram is misread:\n${text}`);
    return diagram as Diagram;
  });
}

/** Reads the files under `code/`, and runs `scenarios.ts` if there is one. */
export async function program(files: Files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'compare-')));
  try {
    writeFiles(folder, files);
    const code = join(folder, 'code');
    const runs =
      'scenarios.ts' in files
        ? await recordRuns([join(folder, 'scenarios.ts')], { code, seconds: 120, stateGetters: 'all' })
        : [];
    return { code: extractClasses(code).diagram, runs, facade: join(code, 'main.ts') };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function problems({ findings }: Comparison) {
  return findings.filter(({ severity }) => severity !== 'note');
}

/** The errors and warnings, each as `error: message`. */
export function said(comparison: Comparison) {
  return problems(comparison).map(({ severity, message }) => `${severity}: ${message}`);
}

export function notes({ findings }: Comparison) {
  return findings.filter(({ severity }) => severity === 'note').map(({ message }) => message);
}
