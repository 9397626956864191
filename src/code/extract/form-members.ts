// The members of a literal, an alias or a module. They come from the checker, since they may be declared anywhere.
import type TS from 'typescript';
import type { Classifier, Member } from '../../model/class-diagram.js';
import { type Feature, isOperation } from '../../model/class-index.js';
import { isStubBody } from '../stubs/is-stub.js';
import { docOf } from '../syntax/comments.js';
import { memberName } from '../syntax/names.js';
import { bodyOf, hasModifier, placeOfNode } from '../syntax/nodes.js';
import { inferredText, oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { type FormBox, signaturesOf, textsOf } from './forms.js';
import { describeSignature, namesOf } from './members.js';

type Members = Pick<Classifier, 'attributes' | 'operations' | 'literals' | 'standsFor'>;

export function membersOfForm(box: FormBox, checker: TS.TypeChecker): Members {
  const { node } = box;
  const features = [...box.members, ...box.hidden].flatMap((symbol) => featuresOf(symbol, box, checker));
  const alias = ts.isTypeAliasDeclaration(node) ? node.type : undefined;
  return {
    attributes: features.filter((each) => !isOperation(each)),
    operations: features.filter(isOperation),
    literals: (alias ? textsOf(alias) : []).map((name) => ({ name, ...placeOfNode(node) })),
    standsFor: alias && oneLine(alias),
  };
}

/** The declaration to point at: one inside the box, if there is one. */
export function declarationIn({ node, bodies }: FormBox, { declarations = [] }: TS.Symbol): TS.Node {
  const isInside = (each: TS.Node): boolean =>
    ts.findAncestor(each, (it) => it === node || bodies.includes(it)) !== undefined;
  return declarations.find(isInside) ?? node;
}

export function docOfDeclaration(node: TS.Node): string | undefined {
  return docOf(ts.isVariableDeclaration(node) ? node.parent.parent : node);
}

function featuresOf(symbol: TS.Symbol, box: FormBox, checker: TS.TypeChecker): Feature[] {
  const declarations = symbol.declarations ?? [];
  const [first = box.node] = declarations;
  const names = namesOf(symbol.name === 'default' ? memberName(first as TS.NamedDeclaration) : symbol.name);
  const isHidden = box.hidden.includes(symbol);
  const common: Member = {
    ...names,
    visibility: isHidden || names.spelling ? 'private' : 'public',
    isStatic: box.form === 'module' || undefined,
    isOptional: (symbol.flags & ts.SymbolFlags.Optional) !== 0 || undefined,
    isStub: declarations.some((each) => isStubBody(bodyOf(each))) || undefined,
    note: declarations.map(docOfDeclaration).find(Boolean),
    ...placeOfNode(declarationIn(box, symbol)),
  };
  // As in an interface, `play: () => void` is an attribute. So is a function that a factory was handed.
  const isHeld = ts.isPropertySignature(first) || (isHidden && box.form === 'literal');
  const signatures = (isHeld ? [] : signaturesOf(symbol, checker)).flatMap(({ declaration }) =>
    declaration && !ts.isJSDocSignature(declaration) ? declaration : [],
  );
  if (signatures.length > 0) return signatures.map((each) => ({ ...common, ...describeSignature(each, checker) }));

  const written = declarations.length === 1 ? (first as TS.HasType).type : undefined;
  const type = written ? oneLine(written) : typeText(checker.getTypeOfSymbol(symbol), checker);
  const [gets, sets] = [ts.SymbolFlags.GetAccessor, ts.SymbolFlags.SetAccessor].map((flag) => symbol.flags & flag);
  const accessor = gets ? (sets ? 'get set' : 'get') : sets ? 'set' : undefined;
  const isFixed = (each: TS.Declaration): boolean =>
    hasModifier(each, ts.SyntaxKind.ReadonlyKeyword) || (ts.getCombinedNodeFlags(each) & ts.NodeFlags.Const) !== 0;
  return [{ ...common, type, accessor, isReadonly: accessor === 'get' || declarations.every(isFixed) || undefined }];
}

/** A tag such as `'pay'` stays as it is, and a constant such as `3` is a `number`. */
function typeText(type: TS.Type, checker: TS.TypeChecker): string {
  return type.isStringLiteral() ? `'${type.value}'` : inferredText(type, checker).replaceAll('"', "'");
}
