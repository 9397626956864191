// The lines that lead to and from literals, aliases and modules.
import type TS from 'typescript';
import type { Relation, RelationKind } from '../../model/class-diagram.js';
import { distinctBy, groupBy } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import { isLibrary } from '../program/compile.js';
import { memberName } from '../syntax/names.js';
import { bodyOf, descendants, placeOfNode } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import { type Box, boxNamedBy, boxOfType } from './boxes.js';
import { declarationIn } from './form-members.js';
import { behind, type FormBox, idOf, signaturesOf, variantsOf } from './forms.js';
import { type Holding, holdingsOf, multiplicityOf } from './holdings.js';
import { classesCalledOn, isCreationOrAccess, mentionsOf } from './links.js';
import { isField, memberNodesOf } from './members.js';

/** A relation whose ends are the ids of boxes, and not yet their names. */
export type Line = Relation;

/** A box that may be a literal's type. */
interface Description {
  readonly id: string;
  readonly type: TS.Type;
}

const COLLECTION = /^(Readonly)?(Array|Set|Map)$|^(Record|Iterable|WeakMap|WeakSet)$/;
const SAME_OBJECT = /^(Readonly|ReturnType)$/;
const DEEPEST = 8;

/** The lines of one program. Both ends of each are ids. */
export class FormLinks {
  private readonly checker: TS.TypeChecker;
  /** The modules and literals that a name may lead to, by the declaration of that name. */
  private readonly byDeclaration: ReadonlyMap<TS.Node | undefined, readonly { readonly box: FormBox }[]>;
  private readonly descriptions: readonly Description[];

  constructor(
    private readonly program: TS.Program,
    boxes: readonly Box[],
    private readonly forms: readonly FormBox[],
  ) {
    this.checker = program.getTypeChecker();
    this.byDeclaration = groupBy(
      forms.flatMap((box) => {
        const symbols = box.form === 'module' ? [...box.members, ...box.hidden] : [];
        const own = new Set(
          symbols.flatMap((each) => [each, behind(each, this.checker)].flatMap((it) => it.valueDeclaration ?? [])),
        );
        return (box.form === 'type' ? [] : [box.heading, ...own]).map((node) => ({ node, box }));
      }),
      ({ node }) => node,
    );
    const types = [
      ...boxes.flatMap(({ id, main }) => (ts.isInterfaceDeclaration(main) ? { id, node: main } : [])),
      ...forms.filter(({ node }) => ts.isTypeAliasDeclaration(node)),
    ];
    this.descriptions = types
      .map(({ id, node }) => ({ id, type: this.checker.getTypeAtLocation(node) }))
      .filter(({ type }) => !type.isUnion() && type.getProperties().some((each) => this.isCallable(each, type)));
  }

  /** From a class or an interface. */
  ofBox({ id, declarations }: Box): Line[] {
    const heritage = declarations.flatMap((each) => (ts.isEnumDeclaration(each) ? [] : (each.heritageClauses ?? [])));
    const fields = memberNodesOf(declarations).filter(
      (each) => isField(each) || (ts.isGetAccessor(each) && !bodyOf(each)),
    );
    return [
      ...heritage
        .flatMap(({ types }) => types)
        .flatMap((node) => linesTo('realization', id, [this.aliasNamedBy(node.expression)?.id], node)),
      ...fields.flatMap((field) => this.aliasesHeldBy(id, field, field)),
      ...declarations.flatMap((node) => this.callsIn(id, node)),
    ];
  }

  ofForm(box: FormBox): Line[] {
    const { id, node, bodies } = box;
    const { checker, program } = this;
    const fields = [...box.members, ...box.hidden].filter(({ flags }) => !(flags & ts.SymbolFlags.Accessor));
    const held = fields.flatMap((symbol) => {
      const [at, role] = [declarationIn(box, symbol), bareName(symbol.name)];
      return [
        ...holdingsOf(checker.getTypeOfSymbol(symbol), program).map((each) => holding(id, each.box.id, each, at, role)),
        ...(symbol.declarations ?? []).slice(0, 1).flatMap((each) => this.aliasesHeldBy(id, each, at)),
      ];
    });
    const mentioned = box.members.flatMap((symbol) => {
      const signatures = signaturesOf(symbol, checker);
      const parameters = signatures.flatMap((each) => each.parameters.map(checker.getTypeOfSymbol));
      const targets = [...parameters, ...signatures.map((each) => each.getReturnType())].flatMap((type) =>
        mentionsOf(type, program),
      );
      return linesTo(
        'dependency',
        id,
        targets.map((each) => each.id),
        declarationIn(box, symbol),
      );
    });
    const used = bodies.flatMap((body) => [
      ...descendants(body, isCreationOrAccess).flatMap((each) =>
        linesTo(
          'dependency',
          id,
          classesCalledOn(each, checker).map((target) => target.id),
          each,
        ),
      ),
      ...this.callsIn(id, body),
    ]);
    return [
      ...(ts.isObjectLiteralExpression(node) ? linesTo('realization', id, this.typesOf(node), box.heading) : []),
      ...(ts.isTypeAliasDeclaration(node) ? this.ofAlias(id, node.type) : []),
      ...held,
      ...mentioned,
      ...used,
    ];
  }

  /** The aliases, modules and literals that some code names. */
  namedIn(root: TS.Node): string[] {
    return descendants(root, ts.isIdentifier).flatMap((name) =>
      ts.isTypeReferenceNode(name.parent)
        ? (this.aliasNamedBy(name)?.id ?? [])
        : this.formsNamedBy(name).map(({ id }) => id),
    );
  }

  /** A union's members are its subtypes, and an alias of a collection holds its items. */
  private ofAlias(id: string, type: TS.TypeNode): Line[] {
    const variants = variantsOf(type);
    const parts = ts.isIntersectionTypeNode(type) ? type.types : [];
    const idsFor = (node: TS.TypeNode): (string | undefined)[] =>
      ts.isTypeReferenceNode(node)
        ? [(this.aliasNamedBy(node.typeName) ?? boxNamedBy(node.typeName, this.checker))?.id]
        : this.forms.flatMap((each) => (each.node === node ? each.id : []));
    const items = distinctBy(
      [
        ...holdingsOf(this.checker.getTypeAtLocation(type), this.program).map((each) => ({ ...each, id: each.box.id })),
        ...this.aliasesIn(type),
      ],
      (each) => each.id,
    );
    return [
      ...variants.flatMap((node) =>
        idsFor(node).flatMap((from) => (from ? linesTo('realization', from, [id], node) : [])),
      ),
      ...parts.flatMap((node) => linesTo('inheritance', id, idsFor(node), node)),
      ...items
        .filter(({ most }) => most > 1 || (variants.length + parts.length === 0 && !/\btypeof\b/.test(type.getText())))
        .map((each) => holding(id, each.id, each, type)),
    ];
  }

  /** Its declared type, or the one that is expected where it stands. With neither, any that it would do for. */
  private typesOf(literal: TS.ObjectLiteralExpression): (string | undefined)[] {
    const { checker } = this;
    // As it stands, a literal does for no type that lacks one of its members.
    const own = checker.getWidenedType(checker.getTypeAtLocation(literal));
    const isOffered = ({ name, flags }: TS.Symbol): boolean =>
      own.getProperty(name) !== undefined || (flags & ts.SymbolFlags.Optional) !== 0;
    const idFor = (type: TS.Type): string | undefined => {
      const alias = type.aliasSymbol?.declarations?.[0];
      return alias && !isLibrary(alias.getSourceFile(), this.program) ? idOf(alias) : boxOfType(type, checker)?.id;
    };
    const expected = checker.getContextualType(literal)?.getNonNullableType();
    const choices = expected?.isUnion() ? expected.types : expected ? [expected] : [];
    const stated = choices.filter((type) => type.getProperties().every(isOffered)).flatMap((type) => idFor(type) ?? []);
    if (stated.length > 0 || (expected && idFor(expected))) return stated[0] ? stated : [idFor(expected as TS.Type)];
    return this.descriptions
      .filter(
        ({ type }) =>
          type.getProperties().every(isOffered) && type.getProperties().some(({ name }) => own.getProperty(name)),
      )
      .filter(({ type }) => checker.isTypeAssignableTo(own, type))
      .map(({ id }) => id);
  }

  private isCallable(member: TS.Symbol, owner: TS.Type): boolean {
    return (owner.flags & ts.TypeFlags.Object) !== 0 && signaturesOf(member, this.checker).length > 0;
  }

  private aliasesHeldBy(from: string, field: TS.NamedDeclaration, at: TS.Node): Line[] {
    const written = (field as TS.HasType).type;
    const type = written ? undefined : this.checker.getTypeAtLocation(field);
    const inferred =
      type?.aliasSymbol?.declarations?.[0] ?? type?.symbol?.declarations?.find(ts.isObjectLiteralExpression);
    const held = written ? this.aliasesIn(written) : inferred ? [{ id: idOf(inferred), least: 1, most: 1 }] : [];
    const isOptional = 'questionToken' in field && field.questionToken !== undefined;
    const role = bareName(memberName(field));
    return distinctBy(held, ({ id }) => id).map((each) =>
      holding(from, each.id, isOptional ? { ...each, least: 0 } : each, at, role),
    );
  }

  /** The checker forgets an alias of a number or of a union, so these are read from what is written. */
  private aliasesIn(type: TS.TypeNode, depth: number = 0): (Bounds & { readonly id: string })[] {
    const within = (part: TS.TypeNode | undefined, bounds: Partial<Bounds> = {}): ReturnType<FormLinks['aliasesIn']> =>
      part && depth < DEEPEST ? this.aliasesIn(part, depth + 1).map((each) => ({ ...each, ...bounds })) : [];
    const many = { least: 0, most: Infinity };
    if (ts.isParenthesizedTypeNode(type) || ts.isTypeOperatorNode(type)) return within(type.type);
    if (ts.isArrayTypeNode(type)) return within(type.elementType, many);
    if (ts.isTupleTypeNode(type)) return type.elements.flatMap((each) => within(each, many));
    if (ts.isUnionTypeNode(type)) return type.types.flatMap((each) => within(each, { least: 0 }));
    if (ts.isTypeQueryNode(type) && ts.isIdentifier(type.exprName)) {
      const literals = this.formsNamedBy(type.exprName).filter(({ form }) => form === 'literal');
      return literals.map(({ id }) => ({ id, least: 1, most: 1 }));
    }
    if (!ts.isTypeReferenceNode(type)) return [];
    const [name, alias] = [type.typeName.getText(), this.aliasNamedBy(type.typeName)];
    if (!alias && SAME_OBJECT.test(name)) return within(type.typeArguments?.[0]);
    if (!alias) return COLLECTION.test(name) ? within(type.typeArguments?.at(-1), many) : [];
    const mayBeAbsent = variantsOf(alias.type).some((each) => /^(null|undefined)$/.test(each.getText()));
    return [{ id: alias.id, least: mayBeAbsent ? 0 : 1, most: 1 }, ...within(alias.type)];
  }

  private aliasNamedBy(name: TS.Node): { readonly id: string; readonly type: TS.TypeNode } | undefined {
    const node = this.symbolAt(name)?.declarations?.find(ts.isTypeAliasDeclaration);
    return node && !isLibrary(node.getSourceFile(), this.program) ? { id: idOf(node), type: node.type } : undefined;
  }

  /** A function in the caller's own file is its helper, and no collaborator. */
  private callsIn(from: string, root: TS.Node): Line[] {
    return descendants(root, ts.isIdentifier).flatMap((name) => {
      const isCall = (box: FormBox): boolean =>
        box.form === 'literal' ||
        (box.node !== root.getSourceFile() && this.checker.getTypeAtLocation(name).getCallSignatures().length > 0);
      return linesTo(
        'dependency',
        from,
        this.formsNamedBy(name)
          .filter(isCall)
          .map(({ id }) => id),
        name,
      );
    });
  }

  private formsNamedBy(name: TS.Identifier): FormBox[] {
    const declaration =
      (name.parent as TS.NamedDeclaration).name === name && !ts.isPropertyAccessExpression(name.parent)
        ? undefined
        : this.symbolAt(name)?.valueDeclaration;
    return declaration ? (this.byDeclaration.get(declaration) ?? []).map(({ box }) => box) : [];
  }

  private symbolAt(name: TS.Node): TS.Symbol | undefined {
    const symbol = this.checker.getSymbolAtLocation(name);
    return symbol && symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }
}

type Bounds = Pick<Holding, 'least' | 'most'>;

function linesTo(kind: RelationKind, from: string, targets: readonly (string | undefined)[], at: TS.Node): Line[] {
  return targets.flatMap((to) => (to && to !== from ? { kind, from, to, ...placeOfNode(at) } : []));
}

function holding(from: string, to: string, bounds: Bounds, at: TS.Node, role?: string): Line {
  return { kind: 'association', from, to, role, multiplicity: multiplicityOf(bounds), ...placeOfNode(at) };
}
