// A new iteration's diagrams and unit tests are the chapter's, and know nothing of what the student did differently.
import { join, relative } from 'node:path';
import { extractClasses } from '../../code/extract/extract-classes.js';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import { type Place, placeOf } from '../../model/place.js';

/** The folders of the student's code, of the solution that it answers, of the next stubs, and of the code's new home. */
interface Folders {
  readonly code: string;
  readonly previous: string;
  readonly stubs: string;
  readonly into: string;
}

/** Design work for each class or public operation that the student added, and each operation that they went without. */
export function departuresIn({ code, previous, stubs, into }: Folders): Finding[] {
  const [theirs, before, next] = [namesIn(code), namesIn(previous), namesIn(stubs)];
  const work = (subject: string, { file, line }: Place, message: string, fix: string): Finding => ({
    rule: 'design-work',
    severity: 'note',
    subject,
    message,
    fix,
    file: join(into, relative(code, file)),
    line,
  });
  const ownerOf = (name: string): string => name.split('.')[0] ?? name;

  const added = [...theirs]
    .filter(([name]) => !before.has(name) && !next.has(name) && (ownerOf(name) === name || before.has(ownerOf(name))))
    .map(([name, place]) => work(name, place, `${name} is your own, so the new diagrams do not show it.`, 'Draw it in design/ too.'));
  const lacking = [...before.keys()].flatMap((name) => {
    const owner = theirs.get(ownerOf(name));
    if (!owner || theirs.has(name) || !next.has(name)) return [];
    const fix = 'If you renamed or replaced it, do the same in design/ and tests/. Otherwise write it.';
    return [work(name, owner, `The new diagrams and tests use ${name}, which your code does not have.`, fix)];
  });
  return [...added, ...lacking];
}

/** Each `Class` and public `Class.operation`, and where it is. */
function namesIn(folder: string): Map<string, Place> {
  return new Map(
    extractClasses(folder).diagram.classes.flatMap((owner): [string, Place][] => [
      [owner.name, placeOf(owner)],
      ...owner.operations
        .filter(({ name, visibility }) => name !== CONSTRUCTOR && visibility === 'public')
        .map((operation): [string, Place] => [`${owner.name}.${operation.name}`, placeOf(operation)]),
    ]),
  );
}
