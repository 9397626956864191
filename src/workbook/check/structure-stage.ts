import { join } from 'node:path';
import type { Classifier } from '../../model/class-diagram.js';
import { ofKind } from '../../model/diagram.js';
import { FACADE } from '../../model/facade.js';
import { type Finding, isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { diagramsOf } from '../../project/read-design.js';
import { compareWith, type Reading } from '../examine.js';
import { asError, type Stage, stage, startOf, toDo } from './stage.js';

/** Does the code compile, and has it the classes that the student's own design draws? It needs no run. */
export function structureStage(reading: Reading): Stage {
  const { answer, design, code } = reading;
  const views = ofKind(diagramsOf(design), 'class').filter(({ classes }) => classes.length > 0);
  if (views.length === 0) {
    const draw = toDo(
      startOf(answer.design),
      'structure',
      'There is no class design to hold the code against.',
      'Draw one.',
    );
    return stage('structure', 'waits for a class design', code.problems, [draw]);
  }
  if (classesBehindFacade(reading).length === 0) {
    const write = toDo(
      startOf(answer.code),
      'structure',
      'The code has none of your classes yet.',
      'Make their skeletons: npm run scaffold',
    );
    return stage('structure', 'no classes written yet', code.problems, [write]);
  }
  const { counts, findings } = compareWith(reading, views);
  const isUndrawnClass = ({ rule, subject }: Finding): boolean =>
    rule === 'only-in-code' && code.diagram.classes.some(({ name }) => name === subject);
  const differences = findings.map((finding) => (isUndrawnClass(finding) ? asError(finding) : finding));
  const summary = [
    code.problems.length > 0 ? counted(code.problems.length, 'compiler error') : '',
    differences.some(isError) ? counted(differences.filter(isError).length, 'difference') : '',
    `${counts.both} agree with the design`,
  ];
  return stage('structure', summary.filter(Boolean).join(', '), [...code.problems, ...differences]);
}

export function classesBehindFacade({ answer, code }: Reading): Classifier[] {
  return code.diagram.classes.filter(({ file }) => file !== join(answer.code, FACADE));
}
