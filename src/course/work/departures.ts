// A new iteration's diagrams and unit tests are the chapter's, and know nothing of what the student did differently.
import { join, relative } from 'node:path';
import { extractClasses } from '../../code/extract/extract-classes.js';
import { changesBetween } from '../../compare/changes.js';
import { type Fact, factsIn } from '../../compare/facts.js';
import type { Finding } from '../../model/finding.js';
import { keeping } from '../../model/forms.js';
import { distinctBy } from '../../model/lists.js';
import type { Place } from '../../model/place.js';

/** The folders of the student's code, of the solution that it answers, of the next stubs, and of the code's new home. */
type Folders = Readonly<Record<'code' | 'previous' | 'stubs' | 'into', string>>;

/** Design work for each class or public operation that the student added, and each operation that they went without. */
export function departuresIn({ code, previous, stubs, into }: Folders): Finding[] {
  const [theirs = [], before = [], next = []] = [code, previous, stubs].map((folder) =>
    factsIn([keeping(extractClasses(folder).diagram)], 'class', 'operation'),
  );
  const find = (facts: readonly Fact[], name?: string): Fact | undefined =>
    facts.find(({ subject }) => subject === name);
  const work = (subject: string, { file, line }: Place, message: string, fix: string): Finding[] => [
    { rule: 'design-work', severity: 'note', subject, message, fix, file: join(into, relative(code, file)), line },
  ];
  const changes = changesBetween(
    before,
    distinctBy(theirs, ({ subject }) => subject),
    ({ subject }) => subject,
  );
  return changes.flatMap(({ item, change }) => {
    const { kind, subject } = item;
    const [owner] = subject.split('.');
    if (change === 'added' && !find(next, subject) && (kind === 'class' || find(before, owner)))
      return work(
        subject,
        item,
        `${subject} is your own, so the new diagrams do not show it.`,
        'Draw it in design/ too.',
      );
    const home = change === 'removed' && find(next, subject) && find(theirs, owner);
    const fix = 'If you renamed or replaced it, do the same in design/ and tests/. Otherwise write it.';
    return home
      ? work(subject, home, `The new diagrams and tests use ${subject}, which your code does not have.`, fix)
      : [];
  });
}
