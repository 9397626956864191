// A chapter's files, as they stand in a student's folder.
import { fileURLToPath } from 'node:url';
import { decode } from '../../files/encoding.js';
import { exists } from '../../files/paths.js';
import { readFolder, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { type Chapter, demandAnswers, goalsOf, layersOf, partOf } from '../chapter.js';
import type { Submission } from '../submission.js';

export function stubsOf(chapter: Chapter): FileSet {
  const stubs = readFolder(partOf(chapter, 'stubs'));
  if (stubs.size > 0) return stubs;
  demandAnswers(chapter);
  const fix = `Make them: node workbook generate ${chapter.name}`;
  throw new InputError('This chapter has no stubs.', fix, { file: partOf(chapter, 'stubs') });
}

/** The unit tests lie one folder less deep than in the chapter, beside `code/` and not `solution/`. */
export function unitTestsOf(chapter: Chapter): FileSet {
  const retargeted = (text: string): string => text.replaceAll('../../solution/', '../code/');
  const files = [...readFolder(partOf(chapter, 'unitTests'))];
  return new Map(files.map(([name, bytes]) => [name, name.endsWith('.ts') ? retargeted(decode(bytes)) : bytes]));
}

export function starterScenarios(chapter: Chapter): string {
  const file = layersOf(chapter)
    .map((layer) => partOf(layer, 'starterScenarios'))
    .findLast((each) => exists(each));
  return file ? readText(file).replaceAll('../solution/', './code/') : template('scenarios.txt');
}

/** The scenarios that the student wrote in an earlier chapter or, if they wrote none, the next one's starter. */
export function scenariosOf({ scenarios }: Pick<Submission, 'scenarios'>, earlier: Chapter, next: Chapter): string {
  const [own] = scenarios.slice(1).map((file) => readText(file));
  return own === undefined || own === starterScenarios(earlier) ? starterScenarios(next) : own;
}

/** An empty diagram of each kind that the chapter's goals ask for. */
export function blankDesign(chapter: Chapter): FileSet {
  const kinds = (['sequence', 'states'] as const).filter((kind) => goalsOf(chapter, kind).length > 0);
  return new Map(['classes', ...kinds].map((kind) => [`${kind}.puml`, template(`${kind}.puml`)]));
}

export function blankTests(): FileSet {
  return new Map([['README.md', template('tests.md')]]);
}

function template(name: string): string {
  return readText(fileURLToPath(new URL(`templates/${name}`, import.meta.url)));
}
