// Finds the object literals, type aliases and modules of some code, each as a box.
import type TS from 'typescript';
import type { Form } from '../../model/forms.js';
import { isLibrary } from '../program/compile.js';
import { pascalCase } from '../syntax/identifiers.js';
import {
  capturedBy,
  factoryOf,
  hasOwnBodies,
  helpersOf,
  holderOf,
  literalName,
  mayHaveOperations,
} from '../syntax/literals.js';
import { stemOf } from '../syntax/names.js';
import { descendants } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import { visibilityOf } from './members.js';

/** A literal, an alias, a member of a union that is written in place, or a module. */
export interface FormBox {
  readonly id: string;
  readonly form: Form;
  readonly name: string;
  /** The literal, the alias's declaration, the union's member or the file. */
  readonly node: TS.Node;
  /** Where its name stands. */
  readonly heading: TS.Node;
  readonly members: readonly TS.Symbol[];
  /** The members that nothing outside it can reach. */
  readonly hidden: readonly TS.Symbol[];
  /** Those that belong to no object: a module's, or those of the constant that shares an alias's name. */
  readonly statics?: readonly TS.Symbol[];
  /** The code that it runs. */
  readonly bodies: readonly TS.Node[];
}

export function formsIn(source: TS.SourceFile, program: TS.Program): FormBox[] {
  const checker = program.getTypeChecker();
  const aliases = descendants(source, ts.isTypeAliasDeclaration);
  return [
    ...aliases.map((node) => typeBox(node, node.name.text, program)),
    ...descendants(source, mayHaveOperations).flatMap((node) => literalBox(node, checker) ?? []),
    ...aliases
      .flatMap(({ type }) => variantsOf(type))
      .flatMap((node) => {
        return tagsOf(node).map((tag) => typeBox(node, pascalCase(tag), program));
      }),
    ...[moduleBox(source, checker) ?? []].flat(),
  ];
}

export function idOf(node: TS.Node): string {
  return `${node.getSourceFile().fileName}:${node.pos}:${node.kind}`;
}

/** The members of a union, through any brackets, and any intersection that gives them all more fields. */
export function variantsOf(type: TS.TypeNode, isInUnion: boolean = false): TS.TypeNode[] {
  if (ts.isParenthesizedTypeNode(type)) return variantsOf(type.type, isInUnion);
  if (ts.isUnionTypeNode(type)) return type.types.flatMap((each) => variantsOf(each, true));
  if (isInUnion) return [type];
  return ts.isIntersectionTypeNode(type) ? type.types.flatMap((each) => variantsOf(each)) : [];
}

/** `jailed`, for `{ kind: 'jailed'; bail: number }`. */
function tagsOf(variant: TS.TypeNode): string[] {
  const members: readonly TS.Node[] = ts.isTypeLiteralNode(variant) ? variant.members : [];
  const tag = members
    .filter(ts.isPropertySignature)
    .map(({ type }) => (type ? textsOf(type) : []))
    .find(({ length }) => length > 0);
  return tag ?? [];
}

/** The values of a type such as `'free' | 'jailed'`. Any other type has none. */
export function textsOf(type: TS.TypeNode): string[] {
  const choices = variantsOf(type, true);
  const texts = choices.flatMap((each) =>
    ts.isLiteralTypeNode(each) && ts.isStringLiteral(each.literal) ? each.literal.text : [],
  );
  return texts.length === choices.length ? texts : [];
}

/** A union has the members that all its choices have. An alias of a number, a list or a function has none. */
function typeBox(node: TS.TypeAliasDeclaration | TS.TypeNode, name: string, program: TS.Program): FormBox {
  const checker = program.getTypeChecker();
  const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
  const isRecord = (each: TS.Type): boolean =>
    each.isUnionOrIntersection()
      ? each.types.every(isRecord)
      : (each.flags & ts.TypeFlags.Object) !== 0 && !checker.isArrayLikeType(each);
  const isOwn = ({ declarations = [] }: TS.Symbol): boolean =>
    declarations.length > 0 &&
    declarations.every((each) => !isLibrary(each.getSourceFile(), program) && visibilityOf(each) === 'public');
  const members = isRecord(type) ? type.getProperties().filter(isOwn) : [];
  const id = ts.isTypeAliasDeclaration(node) ? idOf(node) : `${idOf(node)}:${name}`;
  // `ReturnType<typeof createList>` is a name for the literal itself.
  const literal = type.symbol?.declarations?.find(ts.isObjectLiteralExpression);
  const { hidden = [], bodies = [] } = (literal && literalBox(literal, checker)) ?? {};
  const statics = companionOf(node, checker).filter((each) => signaturesOf(each, checker).length > 0);
  return { id, form: 'type', name, node, heading: node, members, hidden, statics, bodies };
}

/** The members of `const Money = { … }`, beside `type Money`. */
export function companionOf(alias: TS.Node, checker: TS.TypeChecker): TS.Symbol[] {
  const value = ts.isTypeAliasDeclaration(alias) && checker.getSymbolAtLocation(alias.name)?.valueDeclaration;
  const type = value && checker.getTypeAtLocation(value);
  return type && type.symbol?.declarations?.some(ts.isObjectLiteralExpression) ? type.getProperties() : [];
}

function literalBox(node: TS.ObjectLiteralExpression, checker: TS.TypeChecker): FormBox | undefined {
  const members = checker.getTypeAtLocation(node).getProperties();
  if (!hasOwnBodies(node) && !members.some((member) => signaturesOf(member, checker).length > 0)) return undefined;
  const hidden = [...capturedBy(node), ...helpersOf(node)].flatMap(
    ({ name }) => (name && checker.getSymbolAtLocation(name)) ?? [],
  );
  const heading = holderOf(node);
  const bodies = [(heading && factoryOf(node)) ?? node];
  return {
    id: idOf(node),
    form: 'literal',
    name: literalName(node),
    node,
    heading: heading ?? node,
    members,
    hidden,
    bodies,
  };
}

function moduleBox(source: TS.SourceFile, checker: TS.TypeChecker): FormBox | undefined {
  const bodies = source.statements.filter(
    (each) => ts.isFunctionDeclaration(each) || ts.isVariableStatement(each) || ts.isExportAssignment(each),
  );
  const declared = bodies
    .flatMap((each): readonly TS.NamedDeclaration[] =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
    )
    .filter((each) => !(ts.isVariableDeclaration(each) && each.initializer && ts.isClassExpression(each.initializer)))
    .flatMap(({ name }) => (name && ts.isIdentifier(name) && checker.getSymbolAtLocation(name)) || []);
  const module = checker.getSymbolAtLocation(source);
  const members = (module ? checker.getExportsOfModule(module) : []).flatMap((symbol) => {
    const target = behind(symbol, checker);
    if (declared.includes(target)) return symbol.name === 'default' ? target : symbol;
    const value = target.valueDeclaration;
    if (!value || !bodies.some((each) => each === value)) return [];
    // `export default { info, warn }` offers its members.
    const isBundle = ts.isExportAssignment(value) && ts.isObjectLiteralExpression(value.expression);
    return isBundle ? checker.getTypeOfSymbol(target).getProperties() : target;
  });
  const offered = new Set(members.map((each) => behind(each, checker)));
  const hidden = [...new Set(declared)].filter((each) => !offered.has(each));
  if (members.length + hidden.length === 0 || source.isDeclarationFile) return undefined;
  const name = stemOf(source.fileName);
  const statics = [...members, ...hidden];
  return { id: idOf(source), form: 'module', name, node: source, heading: source, members, hidden, statics, bodies };
}

/** What `export { priceOf as lookUp }` or `{ pay }` stands for. */
export function behind(symbol: TS.Symbol, checker: TS.TypeChecker): TS.Symbol {
  if (symbol.flags & ts.SymbolFlags.Alias) return checker.getAliasedSymbol(symbol);
  return checker.getShorthandAssignmentValueSymbol(symbol.valueDeclaration) ?? symbol;
}

/** The ways in which a member can be called. A getter that gives a function is still a getter. */
export function signaturesOf(member: TS.Symbol, checker: TS.TypeChecker): readonly TS.Signature[] {
  if (member.flags & ts.SymbolFlags.Accessor) return [];
  return checker.getTypeOfSymbol(member).getNonNullableType().getCallSignatures();
}
