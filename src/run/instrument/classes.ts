import type { ClassElement, ClassLikeDeclaration, Node } from 'typescript';
import { ts } from '../../code/typescript.js';
import { bodyEntryOf, classNameOf, descendantsOf, nameOf, withoutWrapping } from './body-entry.js';
import { fieldTypeNames } from './declared-types.js';
import { type Editor, PROBE, type Scope } from './editor.js';
import { originalName } from './imports.js';

/** Makes a class introduce itself to the probe, with a way to read its `#private` fields. */
export function planClass(node: ClassLikeDeclaration, scope: Scope, editor: Editor, mutation?: number): void {
  if (!scope.isStudied) return;
  const className = classNameOf(node);
  const own = node.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
  const ownConstructor = own && { ...bodyEntryOf(own, editor), ...editor.placeOf(own) };
  const entry = {
    ...editor.placeOf(node.name ?? node),
    className,
    ownConstructor,
    mentions: mentionsOf(node),
    fieldTypes: fieldTypeNames(node),
  };
  const location = editor.catalogue.add(entry, true);

  const fields = privateReaders(node.members.filter(ts.isPropertyDeclaration));
  const getters = privateReaders(node.members.filter(ts.isGetAccessor));
  const facts = `{ location: ${location}, name: ${JSON.stringify(className)}, fields: ${fields}, getters: ${getters}, mutation: ${mutation} }`;
  editor.insert(node.members.pos, `static { ${PROBE}.declareClass(this, ${facts}); }`);
  for (const member of node.members) planInitialiser(member, scope, editor);
}

/** Makes an enum introduce itself, so that a number can be given its name. */
export function planEnum(node: Node, scope: Scope, editor: Editor): void {
  if (!ts.isEnumDeclaration(node)) return;
  const enumName = node.name.text;
  const location = editor.catalogue.add({ ...editor.placeOf(node), enumName }, scope.isStudied);
  editor.wrap(node, '', `${PROBE}.declareEnum(${location}, ${enumName});`);
}

function privateReaders(members: readonly ClassElement[]): string {
  const names = members.flatMap(({ name }) => (name && ts.isPrivateIdentifier(name) ? [name.text] : []));
  return `{ ${names.map((name) => `'${name}': (object) => object.${name}`).join(', ')} }`;
}

/** A field's initialiser may be the first code to see a new object. */
function planInitialiser(member: ClassElement, scope: Scope, editor: Editor): void {
  if (!ts.isPropertyDeclaration(member) || !member.initializer) return;
  // These run no code, and take their name from the field only while they stand alone.
  const value = withoutWrapping(member.initializer);
  if (ts.isFunctionLike(value) || ts.isClassExpression(value)) return;
  const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
  const birth = isStatic ? '' : `${PROBE}.born(this), `;
  editor.wrap(member.initializer, `(${birth}${PROBE}.at(${editor.locationOf(member.initializer, scope)}),`, ')');
}

/**
 * For each member of a class, the names in its declaration and in what is assigned to it. At run time a numeric enum
 * is a bare number, and these names lead from a member to its enum without the cost of the type checker.
 */
function mentionsOf(owner: ClassLikeDeclaration): Map<string, string[]> {
  const mentions = new Map<string, string[]>();
  const note = (member: string | undefined, node: Node): void => {
    if (member === undefined) return;
    const names = descendantsOf(node).flatMap((part) => (ts.isMemberName(part) ? [originalName(part)] : []));
    mentions.set(member, [...(mentions.get(member) ?? []), ...names]);
  };
  for (const member of owner.members) note(nameOf(member), member);
  for (const node of descendantsOf(owner)) {
    if (ts.isParameter(node) && ts.isConstructorDeclaration(node.parent)) note(nameOf(node), node);
    if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) continue;
    if (ts.isPropertyAccessExpression(node.left)) note(node.left.name.text, node.right);
  }
  return mentions;
}
