import { join } from 'node:path';
import type { Bulk } from '../../code/bulk.js';
import type { Chapter } from '../../course/chapter.js';
import type { Classifier } from '../../model/class-diagram.js';
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import { type Finding, isError } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import { FACADE } from '../../model/names.js';
import { asError, type Stage, stage, startOf, toDo } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import { compareWith, drawnCode, type Reading } from '../evidence.js';
import { goalOfBalance } from './code-goals.js';
import { Matters } from './matters.js';

const FIXES_FOR_GIVEN_CODE: Readonly<Record<string, string>> = {
  'only-in-design': 'The code is right. Draw this as the code has it, or take it out of the diagram.',
  'only-in-code': 'The code is right. Draw this too.',
  'false-claim': 'The code is right. Change the diagram to say what the runs do.',
  different: 'The code is right. Change the diagram to say the same.',
};

export const MISSPELT: RegExp =
  /(?<drawn>[^\s.]+) is in the design but not in the code, which (?:spells it|has) (?<written>\S+)/;

/**
 * Does the code compile, and has it the classes that the student's own design draws? It needs no run.
 * @param bulks Given only if the program passes the chapter's tests. Only then do the sizes of its classes mean something.
 */
export function structureStage(reading: Reading, bulks?: readonly Bulk[]): Stage {
  const { submission, design, code } = reading;
  const views = ofKind(diagramsOf(design), 'class').filter(({ classes }) => classes.length > 0);
  if (views.length === 0) {
    const draw = toDo(
      startOf(submission.design),
      'structure',
      'There is no class design to hold the code against.',
      'Draw one.',
    );
    return stage('structure', 'waits for a class design', code.problems, [draw]);
  }
  if (classesBehindFacade(reading).length === 0) {
    const write = toDo(
      startOf(submission.code),
      'structure',
      'The code has none of your classes yet.',
      'Make their skeletons: npm run scaffold',
    );
    return stage('structure', 'no classes written yet', code.problems, [write]);
  }
  const { counts, findings } = compareWith(reading, views);
  const isUndrawnClass = ({ rule, subject }: Finding): boolean =>
    rule === 'only-in-code' && code.diagram.classes.some((box) => box.name === subject && !formOf(box));
  const differences = findings.map((finding) =>
    withAdviceFor(submission.chapter, isUndrawnClass(finding) ? asError(finding) : withScaffold(finding)),
  );
  const all = causesFirst(code.problems, differences);
  const problems = all.filter((finding) => code.problems.includes(finding));
  const imbalance = bulks && !all.some(isError) ? goalOfBalance(reading, bulks)(Matters.in(code.diagram)) : [];
  if (imbalance.length > 0) return stage('structure', 'one class does nearly everything', [...imbalance, ...all]);
  const summary = [
    problems.length > 0 ? counted(problems.length, 'compiler error') : '',
    differences.some(isError) ? counted(differences.filter(isError).length, 'difference') : '',
    `${counts.both} agree with the design`,
  ];
  return stage('structure', summary.filter(Boolean).join(', '), [...all, ...editedCopyOf(reading)]);
}

/** A class or member that is simply missing need not be typed out. */
function withScaffold(finding: Finding): Finding {
  return finding.message === `${finding.subject} is in the design but not in the code`
    ? { ...finding, fix: `${finding.fix} To add its stub: npm run scaffold` }
    : finding;
}

function editedCopyOf({ submission: { editedCopy } }: Reading): Finding[] {
  const message = "Your copy of the code has been edited, so your diagrams are held against the chapter's own code.";
  const fix = 'The code that you were given is right. Change the diagrams to fit it.';
  return editedCopy
    ? [{ ...startOf(editedCopy), rule: 'not-checked', severity: 'warning', subject: 'code', message, fix }]
    : [];
}

/** Where the code is given, no advice may be to change it. */
export function withAdviceFor({ rules }: Chapter, finding: Finding): Finding {
  const fix = rules.code === 'given' ? FIXES_FOR_GIVEN_CODE[finding.rule] : undefined;
  return fix ? { ...finding, fix } : finding;
}

export function classesBehindFacade(reading: Reading): Classifier[] {
  return drawnCode(reading).classes.filter(({ file }) => file !== join(reading.submission.code, FACADE));
}

/**
 * The compiler's errors, and then the differences from the design. But where only a definition is misnamed, the
 * compiler blames each correct caller, and suggests the wrong name. The design knows better, so its finding
 * takes the place of those errors.
 */
function causesFirst(problems: readonly Finding[], differences: readonly Finding[]): Finding[] {
  const causes = differences.filter((difference) => problems.some((problem) => followsFrom(problem, difference)));
  return [
    ...causes.map(atDefinition),
    ...problems.filter((problem) => !causes.some((cause) => followsFrom(problem, cause))),
    ...differences.filter((difference) => !causes.includes(difference)),
  ];
}

function followsFrom(problem: Finding, difference: Finding): boolean {
  const names = MISSPELT.exec(difference.message)?.groups;
  if (!names) return false;
  const word = new RegExp(`(?<![\\w$])${names['drawn']?.replace(/\W/g, '\\$&')}(?![\\w$])`);
  return isAboutAName(problem) && word.test(problem.message);
}

function isAboutAName({ message }: Finding): boolean {
  return /does not exist|no exported member|Cannot find name|does not implement|is missing in type|'override'/.test(
    message,
  );
}

function atDefinition(difference: Finding): Finding {
  const { drawn, written } = MISSPELT.exec(difference.message)?.groups ?? {};
  const { file, line } = difference.evidence?.find(({ label }) => label === 'code') ?? difference;
  const fix = `The design and the rest of the code say ${drawn}, so rename ${written} where it is defined.`;
  return { ...difference, file, line, fix };
}
