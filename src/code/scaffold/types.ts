import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { simpleName } from '../../model/class-diagram.js';
import type { Place } from '../../model/place.js';
import { typeScriptType } from '../../model/type-names.js';
import { asTypeName } from '../syntax/identifiers.js';
import { descendants, parse, syntaxErrorsOf } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import type { Blueprint } from './blueprints.js';
import type { Remark } from './remarks.js';

export const UNKNOWN = 'unknown';

const DECLARATION = 'type T = ';
const BOUND = /\s+extends\s+|\s*:\s*/;
const DEFAULT = /\s+=\s+.*/;

/** Where a type is drawn. */
export interface Scope {
  readonly owner: Blueprint;
  /** The type parameters that are in reach, as they are declared. */
  readonly typeParameters: readonly string[];
  readonly subject: string;
  readonly at: Place;
}

/** The name and the bound of a type parameter, as in `T extends Shape`. */
export function partsOfTypeParameter(declared: string): { name: string; bound?: string } {
  const [name = '', ...bound] = declared.trim().replace(DEFAULT, '').split(BOUND);
  return { name: asTypeName(name), bound: bound.length > 0 ? bound.join(': ') : undefined };
}

/** Turns drawn types into types that compile, and keeps a list of the names that nothing declares. */
export class Types {
  /** Where each is first drawn, and with how many type arguments it is used. */
  readonly undeclared = new Map<string, { readonly at: Place; readonly arity: number }>();
  readonly #drawnNames: ReadonlySet<string>;
  readonly #bySimpleName: ReadonlyMap<string, Blueprint>;

  /** @param arityOf How many type arguments a type of the language or of the existing code needs. */
  constructor(
    private readonly blueprints: ReadonlyMap<string, Blueprint>,
    private readonly arityOf: (name: string) => number | undefined,
    private readonly remark: Remark,
  ) {
    this.#drawnNames = new Set(blueprints.keys());
    this.#bySimpleName = new Map([...blueprints].map(([name, blueprint]) => [simpleName(name), blueprint]));
  }

  of(drawn: string, scope: Scope): string {
    const whole = this.blueprints.get(drawn);
    if (whole) return this.ofClass(whole, scope);
    const source = parse('type.ts', DECLARATION + typeScriptType(drawn, this.#drawnNames));
    if (!isOneType(source)) {
      const message = `"${drawn}" is not a type that TypeScript can read, so the code has ${UNKNOWN}.`;
      this.remark(scope.at, scope.subject, message, 'Write a type such as number, string or Order[].');
      return UNKNOWN;
    }
    const text = new MagicString(source.text);
    for (const reference of descendants(source, ts.isTypeReferenceNode)) this.#fix(reference, text, scope);
    return text.toString().slice(DECLARATION.length);
  }

  /** The type of a class's objects, where the design gives no type arguments. */
  ofClass(target: Blueprint, scope: Scope): string {
    return nameIn(scope, target) + inAngles(this.defaultArguments(target, scope));
  }

  /** For each of a generic class's parameters: the one of that name in reach, or else its bound. */
  defaultArguments(target: Blueprint, scope: Scope): string[] {
    return (target.drawn.typeParameters ?? []).map(partsOfTypeParameter).map(({ name, bound }) => {
      if (isInReach(name, scope)) return name;
      const simple = bound === undefined ? undefined : this.blueprints.get(bound);
      if (simple?.drawn.typeParameters?.length || bound?.includes('<')) return 'never';
      return bound === undefined ? UNKNOWN : this.of(bound, scope);
    });
  }

  typeParameters(drawn: readonly string[], scope: Scope): string[] {
    return drawn
      .map(partsOfTypeParameter)
      .map(({ name, bound }) => (bound === undefined ? name : `${name} extends ${this.of(bound, scope)}`));
  }

  #fix({ typeName, typeArguments }: TS.TypeReferenceNode, text: MagicString, scope: Scope): void {
    const name = typeName.getText();
    if (isInReach(name, scope)) return;
    const target = this.blueprints.get(name) ?? this.#bySimpleName.get(simpleName(name));
    const fixed = target ? nameIn(scope, target) : asTypeName(simpleName(name));
    const needed = target
      ? this.defaultArguments(target, scope)
      : Array.from({ length: this.#arity(fixed, typeArguments?.length ?? 0, scope) }, () => UNKNOWN);
    text.overwrite(typeName.getStart(), typeName.end, fixed + (typeArguments ? '' : inAngles(needed)));
  }

  #arity(name: string, given: number, scope: Scope): number {
    const known = this.arityOf(name);
    if (known !== undefined) return known;
    const earlier = this.undeclared.get(name);
    this.undeclared.set(name, { at: earlier?.at ?? scope.at, arity: Math.max(given, earlier?.arity ?? 0) });
    return 0;
  }
}

export function inAngles(types: readonly string[] = []): string {
  return types.length > 0 ? `<${types.join(', ')}>` : '';
}

function nameIn({ owner }: Scope, target: Blueprint): string {
  const name = target === owner ? target.name : target.alias;
  if (target.form !== 'literal') return name;
  return target.isFactory ? `ReturnType<typeof ${name}>` : `typeof ${name}`;
}

function isInReach(name: string, { typeParameters }: Scope): boolean {
  return typeParameters.some((declared) => partsOfTypeParameter(declared).name === name);
}

/** Whether the text was one type and nothing more: not a second statement, and not the start of a comment. */
function isOneType(source: TS.SourceFile): boolean {
  const [first] = source.statements;
  if (!first || !ts.isTypeAliasDeclaration(first) || syntaxErrorsOf(source).length > 0) return false;
  return first.type.end === source.text.length && !source.text.includes('\n');
}
