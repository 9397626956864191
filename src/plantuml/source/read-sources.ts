import { resolve } from 'node:path';
import { readText } from '../../files/read.js';
import type { DiagramSource } from '../../model/diagram.js';
import { type Finding, UNREADABLE } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { placeOf } from '../../model/place.js';
import { Allowance } from './allowance.js';
import { blocksOf, linesOf } from './blocks.js';
import { Includes } from './includes.js';
import { otherLanguageOf, REWRITE_IT } from './other-languages.js';
import { Preprocessor } from './preprocessor.js';

export interface Sources {
  readonly sources: DiagramSource[];
  readonly findings: Finding[];
  /** Every file that the result depends on, included files too. */
  readonly files: string[];
}

/** The diagrams in a file, each with its includes and macros put in. */
export function readSources(file: string): Sources {
  const path = resolve(file);
  return sourcesOfText(readText(path, LIMITS.diagramBytes), path);
}

/** The diagrams in some text. `file` is where it is said to be, and where its includes are looked for. */
export function sourcesOfText(text: string, file: string): Sources {
  const blocks = blocksOf(linesOf(text, file));
  // Above and between diagrams stands free text, which may well quote another language.
  const language = otherLanguageOf(
    blocks.length === 0 ? text : (blocks[0]?.body.find((line) => line.text.trim())?.text ?? ''),
  );
  if (language) throw new InputError(`This is a ${language} diagram, not PlantUML.`, REWRITE_IT, { file, line: 1 });
  if (blocks.length === 0) {
    const fix = 'Put a line "@startuml" above the diagram, and a line "@enduml" below it.';
    throw new InputError('This file has no @startuml, so it holds no diagram.', fix, { file, line: 1 });
  }
  const includes = new Includes(file);
  const allowance = new Allowance();
  const diagrams = blocks.map(({ type, start, body, end, slip }) => {
    const { lines, findings } = new Preprocessor(includes, allowance).run(body);
    const framed = [{ ...start, text: `@start${type}` }, ...lines, { ...end, text: `@end${type}` }];
    return {
      source: { ...placeOf(start), lines: framed },
      findings: [...(slip ? [slip.toFinding(UNREADABLE, file)] : []), ...findings],
    };
  });
  return {
    sources: diagrams.map(({ source }) => source),
    findings: diagrams.flatMap(({ findings }) => findings),
    files: [...new Set([file, ...includes.files])],
  };
}
