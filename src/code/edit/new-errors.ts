import type { Finding } from '../../model/finding.js';
import { problemOf } from '../program/problems.js';
import { syntaxErrorsOf } from '../syntax/nodes.js';
import type { Codebase } from './codebase.js';

export function errorsIn(code: Codebase): Finding[] {
  return code.compile().errors.map((error) => problemOf(error, code.folder));
}

/** The compiler's errors that were not there before. Lines shift, so an error is known by its file and its words. */
export function newErrorsIn(code: Codebase, before: readonly Finding[]): Finding[] {
  const keyOf = ({ file, message }: Finding): string => `${file}\n${message}`;
  const known = new Set(before.map(keyOf));
  return errorsIn(code).filter((error) => !known.has(keyOf(error)));
}

/** A finding for each file that takes no additions because it does not parse. */
export function brokenFiles(code: Codebase): Finding[] {
  return code.files.flatMap((file) => {
    const [error] = syntaxErrorsOf(code.source(file));
    if (!error) return [];
    const problem = problemOf(error, code.folder);
    const message = `Nothing was added to this file, because it has a syntax error: ${problem.message}`;
    return [{ ...problem, message, fix: 'Fix this line first.' }];
  });
}
