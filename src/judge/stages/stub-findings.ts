import { type ClassDiagram, type Classifier, simpleName } from '../../model/class-diagram.js';
import { membersOf } from '../../model/class-index.js';
import type { Finding } from '../../model/finding.js';
import { formOf, keeping } from '../../model/forms.js';
import { bareName } from '../../model/names.js';
import { placeOf } from '../../model/place.js';
import type { StubEntry } from '../../model/run.js';
import { toDo } from '../../model/stage.js';

/** One to-do for each stub, in a good order for writing them: a class comes after those that it leans on. */
export function stubFindings(stubs: readonly StubEntry[], code: ClassDiagram): Finding[] {
  const distinct = new Map(stubs.map((stub) => [`${stub.file}:${stub.subject}`, stub]));
  const classes = keeping(code);
  return [...distinct.values()]
    .map((stub) => ({ stub, burden: classesNeededBy(stub.subject.split('.')[0] ?? '', classes) }))
    .sort((a, b) => a.burden - b.burden)
    .map(({ stub }) => ({
      ...toDo(stub, stub.subject, `${stub.subject} is still a stub.`, 'Write its body, in place of the `throw`.'),
      evidence: [{ ...placeOf(stub), label: 'code', text: commentOf(stub, code) }],
    }));
}

function classesNeededBy(name: string, { relations }: ClassDiagram): number {
  const needed = new Set([name]);
  for (const each of needed) {
    for (const relation of relations) if (simpleName(relation.from) === each) needed.add(simpleName(relation.to));
  }
  return needed.size;
}

function commentOf({ subject, file }: StubEntry, { classes }: ClassDiagram): string {
  const [owner, member] = subject.split('.');
  const isHome = (box: Classifier): boolean => (member ? simpleName(box.name) === owner : formOf(box) === 'module');
  const found = classes.find((each) => each.file === file && isHome(each));
  return (found ? membersOf(found) : []).find(({ name }) => name === bareName(member ?? subject))?.note ?? '';
}
