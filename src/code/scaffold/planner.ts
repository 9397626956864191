import {
  type Attribute,
  type Classifier,
  CONSTRUCTOR,
  type Member,
  type Operation,
} from '../../model/class-diagram.js';
import { groupBy } from '../../model/lists.js';
import { type Blueprint, isClass } from './blueprints.js';
import { type End, fieldsOf, type PlannedField } from './fields.js';
import { operationsOf } from './operations.js';
import type { Remark } from './remarks.js';
import { inAngles, partsOfTypeParameter, type Scope, type Types } from './types.js';

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

export interface Members {
  readonly attributes: readonly Attribute[];
  readonly operations: readonly Operation[];
}

/** All that is needed to write one class. Every name and type in it is TypeScript's. */
export interface Plan {
  readonly blueprint: Blueprint;
  readonly typeParameters: readonly string[];
  readonly extended: readonly string[];
  readonly implemented: readonly string[];
  readonly fields: readonly PlannedField[];
  readonly operations: readonly Operation[];
  /** What its superclasses have, nearest first, with the nearest constructor. */
  readonly inherited: Members;
  /** What all its supertypes have. */
  readonly promised: Members;
  /** For an alias that is a union: its members, as types. */
  readonly choices: readonly string[];
}

interface Sources {
  readonly ends: readonly End[];
  readonly types: Types;
  readonly remark: Remark;
  /** A class as the existing code has it. Its subclasses must fit that, whatever the design says. */
  readonly existing: (blueprint: Blueprint) => Classifier | undefined;
}

/** Plans each class once, after its supertypes. */
export class Planner {
  readonly #plans = new Map<Blueprint, Plan>();
  readonly #offers = new Map<Blueprint, Members>();
  readonly #ends: ReadonlyMap<string, readonly End[]>;

  constructor(private readonly sources: Sources) {
    this.#ends = groupBy(sources.ends, ({ holder }) => holder);
  }

  planOf(blueprint: Blueprint): Plan {
    const plan = this.#plans.get(blueprint) ?? this.#plan(blueprint);
    this.#plans.set(blueprint, plan);
    return plan;
  }

  #plan(owner: Blueprint): Plan {
    const { types, remark } = this.sources;
    const scope = { owner, typeParameters: owner.drawn.typeParameters ?? [], subject: owner.name, at: owner.drawn };
    const supertypes = owner.supertypes.map((supertype) => this.#inherit(supertype, scope));
    const all = joined(supertypes.map(({ members }) => members));
    const fields = fieldsOf(this.#ends.get(owner.drawn.name) ?? [], {
      scope,
      types,
      remark,
      inherited: all.attributes,
    });
    const methods = all.operations.filter(({ visibility, name }) => visibility !== 'private' && name !== CONSTRUCTOR);
    const operations = operationsOf({ scope, types, remark, inherited: methods, fields });
    const extended = supertypes.filter((each) => isClass(each) || !isClass(owner));
    const plan = {
      blueprint: owner,
      typeParameters: types.typeParameters(scope.typeParameters, scope),
      extended: extended.map(({ text }) => text),
      implemented: supertypes.filter((each) => !extended.includes(each)).map(({ text }) => text),
      fields,
      operations,
      promised: all,
      choices: owner.choices.map((each) => types.ofClass(each, scope)),
      inherited: joined(supertypes.filter(isClass).map(({ members }) => members)),
    };
    const own = [this.sources.existing(owner) ?? [], { attributes: fields, operations }].flat();
    this.#offers.set(owner, joined([...own, isClass(owner) ? plan.inherited : all]));
    return plan;
  }

  /** A supertype as the subtype's heading names it, and its members with the type arguments put in. */
  #inherit(supertype: Blueprint, scope: Scope): { kind: Blueprint['kind']; text: string; members: Members } {
    const { types } = this.sources;
    this.planOf(supertype);
    const offered = this.#offers.get(supertype) ?? joined([]);
    const defaults = types.defaultArguments(supertype, scope);
    const typeArguments = new Map(
      (supertype.drawn.typeParameters ?? []).map((declared, index) => {
        const { name } = partsOfTypeParameter(declared);
        const shown = typeDrawnFor(name, offered, scope.owner.drawn);
        return [name, shown ? types.of(shown, scope) : (defaults[index] ?? name)];
      }),
    );
    const text = supertype.alias + inAngles([...typeArguments.values()]);
    return { kind: supertype.kind, text, members: substituted(offered, typeArguments) };
  }
}

/** Members of several classes, where the first to have a name hides the rest. */
function joined(layers: readonly Members[]): Members {
  const visible = <Each extends Member>(lists: readonly (readonly Each[])[]): Each[] =>
    lists.flatMap((list, index) => {
      const hidden = new Set(lists.slice(0, index).flatMap((nearer) => nearer.map(({ name }) => name)));
      return list.filter(({ name }) => !hidden.has(name));
    });
  return {
    attributes: visible(layers.map(({ attributes }) => attributes)),
    operations: visible(layers.map(({ operations }) => operations)),
  };
}

/** A line of inheritance shows no type arguments, but `save(order : Order)` under `save(item : T)` gives one away. */
function typeDrawnFor(parameter: string, offered: Members, subtype: Classifier): string | undefined {
  const typesOf = ({ parameters, returns }: Operation): (string | undefined)[] => [
    returns,
    ...parameters.map(({ type }) => type),
  ];
  return subtype.operations
    .flatMap((own) =>
      offered.operations
        .filter(({ name }) => name === own.name && name !== CONSTRUCTOR)
        .flatMap((base) => typesOf(base).map((type, index) => (type === parameter ? typesOf(own)[index] : undefined))),
    )
    .find(Boolean);
}

function substituted({ attributes, operations }: Members, typeArguments: ReadonlyMap<string, string>): Members {
  const put = (type?: string): string | undefined => type?.replace(NAME, (name) => typeArguments.get(name) ?? name);
  return {
    attributes: attributes.map((attribute) => ({ ...attribute, type: put(attribute.type) })),
    operations: operations.map((operation) => ({
      ...operation,
      parameters: operation.parameters.map((parameter) => ({ ...parameter, type: put(parameter.type) })),
      returns: put(operation.returns),
    })),
  };
}
