// The members of a literal, an alias or a module. They come from the checker, since they may be declared anywhere.
import type TS from 'typescript';
import type { Classifier, Member } from '../../model/class-diagram.js';
import { type Feature, isOperation } from '../../model/class-index.js';
import { isStubBody } from '../stubs/is-stub.js';
import { docOf } from '../syntax/comments.js';
import { camelCase } from '../syntax/identifiers.js';
import { isFreezing, isHelper, outsideWrapping } from '../syntax/literals.js';
import { memberName } from '../syntax/names.js';
import { bodyOf, hasModifier, placeOfNode } from '../syntax/nodes.js';
import { inferredText, oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { behind, companionOf, type FormBox, signaturesOf, textsOf } from './forms.js';
import { describeSignature, namesOf } from './members.js';

type Members = Pick<Classifier, 'attributes' | 'operations' | 'literals' | 'standsFor'>;

export function membersOfForm(box: FormBox, checker: TS.TypeChecker): Members {
  const { node } = box;
  const symbols = new Set([...box.members, ...box.hidden, ...(box.statics ?? [])]);
  const features = [...symbols].flatMap((symbol) => featuresOf(symbol, box, checker));
  const alias = ts.isTypeAliasDeclaration(node) ? node.type : undefined;
  return {
    attributes: features.filter((each) => !isOperation(each)),
    operations: features.filter(isOperation),
    literals: (alias ? valuesOf(alias, checker) : []).map((name) => ({ name, ...placeOfNode(node) })),
    standsFor: alias && oneLine(alias),
  };
}

/** The values of `'small' | 'large'`, however that is worked out. Those of an `as const` object go by their keys. */
function valuesOf(alias: TS.TypeNode, checker: TS.TypeChecker): string[] {
  const written = textsOf(alias);
  const type = checker.getTypeAtLocation(alias);
  const choices = type.isUnion() && !(type.flags & ts.TypeFlags.EnumLike) ? type.types : [];
  if (written[0] || !choices[0] || !choices.every((each) => each.isLiteral())) return written;
  const keys = companionOf(alias.parent, checker).filter((each) => checker.getTypeOfSymbol(each).isLiteral());
  return keys[0] ? keys.map(({ name }) => name) : choices.flatMap((each) => (each.isStringLiteral() ? each.value : []));
}

/** `Readonly<{ … }>`, `Object.freeze({ … })` or `{ … } as const`. */
function isFrozen(node: TS.Node): boolean {
  if (ts.isTypeAliasDeclaration(node))
    return ts.isTypeReferenceNode(node.type) && node.type.typeName.getText() === 'Readonly';
  const { parent } = node;
  if (!ts.isExpression(node) || outsideWrapping(node) === node) return false;
  return isFreezing(parent) || (ts.isAsExpression(parent) && ts.isConstTypeReference(parent.type)) || isFrozen(parent);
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
  const target = behind(symbol, checker);
  const declarations = target.declarations ?? [];
  const [first = box.node] = declarations;
  const own = (first as TS.NamedDeclaration).name ? memberName(first as TS.NamedDeclaration) : camelCase(box.name);
  const names = namesOf(symbol.name === 'default' ? own : symbol.name);
  const isHidden = box.hidden.includes(symbol);
  const common: Member = {
    ...names,
    // A run knows a function by the name that it is declared with.
    ...(box.form === 'module' && own !== (names.spelling ?? names.name) && { spelling: own }),
    visibility: isHidden || names.spelling ? 'private' : 'public',
    isStatic: box.statics?.includes(symbol) || undefined,
    isOptional: (symbol.flags & ts.SymbolFlags.Optional) !== 0 || undefined,
    isStub: declarations.some((each) => isStubBody(bodyOf(each))) || undefined,
    note: declarations.map(docOfDeclaration).find(Boolean),
    ...placeOfNode(declarationIn(box, box.form === 'module' ? target : symbol)),
  };
  // As in an interface, `play: () => void` is an attribute. So is a function that a factory was handed.
  const isHeld = ts.isPropertySignature(first) || (isHidden && box.form !== 'module' && !isHelper(first));
  const signatures = (isHeld ? [] : signaturesOf(symbol, checker)).flatMap(({ declaration }) =>
    declaration && !ts.isJSDocSignature(declaration) ? declaration : [],
  );
  if (signatures.length > 0) return signatures.map((each) => ({ ...common, ...describeSignature(each, checker) }));

  const written = declarations.length === 1 && target === symbol ? (first as TS.HasType).type : undefined;
  const type = written ? oneLine(written) : typeText(checker.getTypeOfSymbol(symbol), checker);
  const [gets, sets] = [ts.SymbolFlags.GetAccessor, ts.SymbolFlags.SetAccessor].map((flag) => symbol.flags & flag);
  const accessor = gets ? (sets ? 'get set' : 'get') : sets ? 'set' : undefined;
  const isFixed = (each: TS.Declaration): boolean =>
    hasModifier(each, ts.SyntaxKind.ReadonlyKeyword) || (ts.getCombinedNodeFlags(each) & ts.NodeFlags.Const) !== 0;
  const isReadonly =
    accessor === 'get' || (symbol.declarations ?? []).every(isFixed) || (!isHidden && !accessor && isFrozen(box.node));
  return [
    {
      ...common,
      type,
      accessor,
      isReadonly: isReadonly || (box.form === 'module' && declarations.every(isFixed)) || undefined,
    },
  ];
}

/** A tag such as `'pay'` stays as it is, and a constant such as `3` is a `number`. */
function typeText(type: TS.Type, checker: TS.TypeChecker): string {
  return type.isStringLiteral() ? `'${type.value}'` : inferredText(type, checker).replaceAll('"', "'");
}
