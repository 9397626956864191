import { join } from 'node:path';
import type { Finding } from '../../model/finding.js';
import { counterpart, declarationsIn, designWork, type Versions } from './versions.js';

const LINE_END = /\r\n?/g;

/**
 * Brings in the files that are given finished, where that loses nothing which the student wrote.
 * @returns The files that are now the given ones, and a finding for each that the student had changed.
 */
export function bringGiven(
  given: readonly string[],
  { own, previous, next }: Versions,
): { brought: string[]; findings: Finding[] } {
  const brought: string[] = [];
  const findings: Finding[] = [];
  for (const file of given.filter((each) => next.has(each))) {
    const [mine, old, fresh] = [own, previous, next].map((code) =>
      code.source(file).text.replace(LINE_END, '\n').trim(),
    );
    const isDeclaredElsewhere = !own.has(file) && declarationsIn(next, file).some((each) => counterpart(each, own));
    const isNew = own.spellingOf(file) === file && !own.has(file) && !isDeclaredElsewhere;
    if (isNew || (own.has(file) && mine === old) || mine === fresh) {
      if (mine !== fresh) own.write(file, next.source(file).text);
      brought.push(file);
    } else if (old !== fresh) {
      const message = `There is a new ${file}, but you had changed yours, so yours was kept.`;
      const evidence = [{ label: 'new', file: join(next.folder, file), line: 1, text: file }];
      const kept = own.has(file) ? own.source(file) : next.source(file);
      findings.push({ ...designWork(kept, file, message, 'Compare the two, and take over what you need.'), evidence });
    }
  }
  return { brought, findings };
}
