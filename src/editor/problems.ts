// Findings as an editor lists them: one problem for each cause, on the exact word, in the student's own files.
import { extname } from 'node:path';
import { DOES_NOT_COMPILE } from '../code/program/problems.js';
import { isInside } from '../files/paths.js';
import { MISSPELT } from '../judge/stages/structure-stage.js';
import { type EvidenceLine, type Finding, isError } from '../model/finding.js';
import { distinctBy } from '../model/lists.js';
import { bareName } from '../model/names.js';
import { placeOf } from '../model/place.js';
import { NOT_STARTED } from '../model/stage.js';
import { lineAt, type Span } from './edits.js';
import type { Opinion } from './opinion.js';
import { WORD } from './vocabulary.js';
import type { Workspace } from './workspace.js';

export interface Problem {
  readonly finding: Finding;
  readonly span: Span;
  /** Whether this is only the other side of a problem, to be underlined and not listed. */
  readonly isEcho: boolean;
  readonly related: readonly { readonly span: Span; readonly text: string }[];
}

const BEFORE_A_NAME = /^(abstract|static|class|interface|enum|type|new)$/;
const SIDES = ['design', 'code'];

export function problemsOf({ onPaper, ofRuns }: Pick<Opinion, 'onPaper' | 'ofRuns'>, workspace: Workspace): Problem[] {
  // A misspelt name fails the tests and the scenarios too.
  const isBroken = onPaper.some(
    (each) => isError(each) && (each.rule === DOES_NOT_COMPILE || each.rule === 'only-in-design'),
  );
  const findings = [
    ...onPaper.filter((each) => !followsFromMisspelling(each, onPaper)),
    ...(isBroken ? [] : ofRuns),
  ].filter(({ rule }) => rule !== NOT_STARTED && rule !== 'not-checked');
  const isOwn = ({ file }: EvidenceLine): boolean =>
    extname(file) !== '' && (workspace.submission ? isInside(workspace.submission.folder, file) : true);
  const problems = findings.flatMap((finding): Problem[] => {
    const places = finding.evidence?.filter(({ file }) => extname(file) !== '') ?? [];
    const at = places.find(({ file, line }) => file === finding.file && line === finding.line) ?? {
      ...placeOf(finding),
      label: '',
      text: '',
    };
    const main = [at, ...places].find(isOwn);
    if (!main) return [];
    const other = places.find(
      (each) => isOwn(each) && SIDES.includes(main.label) && SIDES.includes(each.label) && each.label !== main.label,
    );
    return [main, ...(other ? [other] : [])].map((place) => ({
      finding,
      span: wordOf(finding, place),
      isEcho: place !== main,
      related: places
        .filter((each) => each !== place)
        .map((each) => ({ span: wordOf(finding, each), text: `${each.label}: ${each.text}` })),
    }));
  });
  return distinctBy(problems, ({ span, finding }) => JSON.stringify([span, finding.message]));
}

/** An operation that is misspelt in its class is also missing for each message that is sent to it. */
function followsFromMisspelling(finding: Finding, all: readonly Finding[]): boolean {
  const words: readonly string[] = `${finding.message} ${finding.fix ?? ''}`.match(WORD) ?? [];
  return all.some(({ rule, message }) => {
    const names = rule === 'only-in-design' && finding.rule !== rule ? MISSPELT.exec(message)?.groups : undefined;
    return names !== undefined && [names.drawn, names.written].every((name = '') => words.includes(name));
  });
}

/** The word of a line that a finding is about. Where none can be told, it is all of the line. */
function wordOf({ rule, subject, message }: Finding, place: EvidenceLine): Span {
  const line = lineAt(place);
  const spanOf = (column: number, length: number): Span => ({ ...placeOf(place), column, length });
  if (rule === 'false-claim' && place.text && line.includes(place.text))
    return spanOf(line.indexOf(place.text), place.text.length);
  const names = subject.split('.').reverse();
  const shown = (place.label === 'test' ? [] : (place.text.match(WORD) ?? [])).filter(
    (word) => !BEFORE_A_NAME.test(word),
  );
  const quoted = [...message.matchAll(/['"]([^'"]+)['"]/g)].map((match) => match[1]);
  const wanted = rule === DOES_NOT_COMPILE ? quoted : [names[0], shown[0], ...quoted, names[1]];
  const words = [...line.matchAll(WORD)];
  const [word] = wanted.flatMap((name) => words.filter(([each]) => name && bareName(each) === bareName(name)));
  return word ? spanOf(word.index, word[0].length) : spanOf(Math.max(0, line.search(/\S/)), line.trim().length);
}
