import { type ClassDiagram, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import type { Comparison } from '../../model/comparison.js';
import { ofKind } from '../../model/diagram.js';
import type { Element } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { isNearMiss } from '../../model/names.js';

/**
 * A name that is misspelt in a class diagram makes review object to each message that spells it right. The code shows
 * which of them is the slip, and the comparison reports that one. So those objections are left out.
 */
export function withoutEchoes(review: readonly Finding[], { diagrams }: Comparison, code: ClassDiagram): Finding[] {
  const index = new ClassIndex(code);
  const marked = diagrams.map((each) => each.marked);
  const boxes = ofKind(marked, 'class').flatMap(({ classes }) => classes);
  return review.filter(({ rule, subject }) => {
    if (rule !== 'message-not-on-receiver') return true;
    const operation = simpleName(subject);
    const isIt = ({ name }: { readonly name: string }): boolean => name === operation;
    const lineage = index.meantBy(subject.slice(0, -operation.length - 1)).flatMap(({ name }) => index.lineage(name));
    if (!lineage.some(({ operations }) => operations.some(isIt))) return true;
    return !lineage.some(({ name }) =>
      boxes.some((box) =>
        simpleName(box.name) === simpleName(name)
          ? box.operations.some((drawn) => misspells(drawn, operation))
          : misspells(box, name) && box.operations.some(isIt),
      ),
    );
  });
}

function misspells({ name, mark }: Element & { readonly name: string }, right: string): boolean {
  const isReported = mark?.verdict === 'different' || mark?.verdict === 'only-in-design';
  return isReported && name !== right && isNearMiss(simpleName(name), simpleName(right));
}
