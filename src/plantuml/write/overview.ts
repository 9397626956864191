import { isAssociation } from '../../model/class-diagram.js';
import type { Attribute, ClassDiagram, Classifier, Member, Relation } from '../../model/class-diagram.js';
import type { Element } from '../../model/element.js';
import { groupedBy } from './layout.js';

/**
 * A class diagram trimmed to fit a screen, whose caption says what was left out. Nothing that is marked as a
 * difference is ever left out.
 */
export function overview(diagram: ClassDiagram): ClassDiagram {
  const lines = groupedBy(diagram.relations.filter(isAssociation), ({ from }) => from);
  return { ...diagram, classes: diagram.classes.map((box) => trimmed(box, lines.get(box.name) ?? [])) };
}

function trimmed(box: Classifier, lines: readonly Relation[]): Classifier {
  const isShownByLine = (attribute: Attribute): boolean => lines.some(({ role }) => role === attribute.name);
  return {
    ...box,
    note: undefined,
    attributes: box.attributes.filter((it) => differs(it) || !isShownByLine(it)).map(withoutNote),
    operations: box.operations.map(withoutNote),
  };
}

function withoutNote<Kind extends Member>(member: Kind): Kind {
  return { ...member, note: undefined };
}

function differs({ mark }: Element): boolean {
  return mark !== undefined && mark.verdict !== 'both';
}
