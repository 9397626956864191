import type { Instance, ObjectDiagram, Slot } from '../../model/object-diagram.js';
import { aliasesFor, declared } from './aliases.js';
import { literal } from './escape.js';
import { block, labelled, paragraphs, words } from './layout.js';

/** The body of an object diagram. As in UML, a heading is underlined. */
export function objectLines({ objects, links }: ObjectDiagram): string[] {
  const aliasOf = aliasesFor(objects.map(({ name }) => name));
  const declaration = ({ name, label, className = '', isSeveral, slots }: Instance): string[] => {
    const shown = `<u>${literal(words(label, className && ':', className))}</u>`;
    return block(words('object', declared(shown, aliasOf(name)), isSeveral && '#FFFFFF'), slots.map(slotLine));
  };
  return paragraphs([
    objects.flatMap(declaration),
    links.map(({ from, to, label = '' }) => labelled(`${aliasOf(from)} --> ${aliasOf(to)}`, literal(label))),
  ]);
}

function slotLine({ name, value }: Slot): string {
  return literal(`${name} = ${value}`);
}
