// Every word, on both sides, that stands for one class or member.
import { type Classifier, simpleName } from '../model/class-diagram.js';
import { formOf } from '../model/forms.js';
import { type CodeNames, isDeclared, nameOf, type Use } from './code-names.js';
import type { Span } from './edits.js';
import { type Mention, mentionsIn } from './mentions.js';
import type { Name } from './vocabulary.js';
import type { Sides } from './workspace.js';

export interface Occurrences {
  readonly inDesign: readonly Mention[];
  readonly inCode: readonly Use[];
  readonly inScenarios: readonly Span[];
  /** For a member: the classes that share it. */
  readonly classes: ReadonlySet<string>;
}

export function occurrencesOf(
  { className, member }: Name,
  { design, vocabulary }: Sides,
  names: CodeNames,
): Occurrences {
  const mentions = mentionsIn(design, vocabulary);
  const spansOf = (test: (name: Name) => boolean): Span[] =>
    names
      .namesInScenarios()
      .filter(test)
      .map(({ span }) => span);
  if (member === undefined) {
    const boxes = vocabulary.code.meantBy(className).filter((box) => formOf(box) !== 'module');
    const isIt = (each: Name): boolean => each.className === className && each.member === undefined;
    const inCode = boxes.flatMap((box: Classifier) => names.usesOf(simpleName(box.name), [box]));
    return { inDesign: mentions.filter(isIt), inCode, inScenarios: spansOf(isIt), classes: new Set([className]) };
  }
  const kin = vocabulary.sharing([className], member);
  const declared = [...kin]
    .flatMap((each) => vocabulary.membersOf(each, [vocabulary.code]))
    .filter((each) => each.member.name === member);
  const inCode = names.usesOf(
    member,
    [...new Set(declared.map((each) => each.member))].filter(({ line }) => line),
  );
  // TypeScript also knows of classes and literals that share the member without saying so.
  const owners = inCode.flatMap(({ node }) => (isDeclared(node) && nameOf(node.parent)?.className) || []);
  const classes = vocabulary.sharing([...kin, ...owners], member);
  const isIt = (each: Name): boolean =>
    each.member === member &&
    // A lifeline may name a supertype of the class that has the operation.
    (vocabulary.find(each) ? [each.className] : vocabulary.kindsOf(each.className)).some(
      (name) => classes.has(name) || vocabulary.code.meantBy(name).some((box) => classes.has(simpleName(box.name))),
    );
  return { inDesign: mentions.filter(isIt), inCode, inScenarios: spansOf(isIt), classes };
}
