import {
  type ClassDiagram,
  type Classifier,
  type ClassKind,
  isAssociation,
  isGeneralization,
  type Member,
  type Relation,
  simpleName,
} from '../../model/class-diagram.js';
import { type Form, formOf } from '../../model/forms.js';
import { groupsOf, reachableFrom } from '../../model/lists.js';
import { asTypeName, asVariableName, camelCase, kebabCase, pascalCase } from '../syntax/identifiers.js';
import { type Remark, usableName } from './remarks.js';

const BUILT_IN = new Set(['Error', 'RangeError', 'TypeError', 'Date', 'RegExp']);

/** A drawn class, with a name, a kind and supertypes that TypeScript allows. */
export interface Blueprint {
  readonly drawn: Classifier;
  readonly name: string;
  /** What other files call it. It differs from `name` only where two classes have one name. */
  readonly alias: string;
  readonly file: string;
  /** Whether the design has another class of this name. Each then gets a folder named after its prefix. */
  readonly hasNamesake: boolean;
  /** An alias is planned as an interface is. */
  readonly kind: ClassKind;
  readonly form: Form | undefined;
  /** Whether it is a literal with something to keep to itself, which takes a function that makes it. */
  readonly isFactory: boolean;
  /** For an alias that is a union: its members. */
  readonly choices: Blueprint[];
  /** Whether it is one of the language's own, such as `Error`, which a link names and no file need declare. */
  readonly isBuiltIn: boolean;
  /** Whether a dependency leaves it, so that its code needs some body in which to use the other class. */
  readonly isDependent: boolean;
  /** At most one is a class. */
  readonly supertypes: Blueprint[];
}

/** The blueprint of each class, by the name that it is drawn with. */
export function blueprintsOf(design: ClassDiagram, remark: Remark): Map<string, Blueprint> {
  const classes = design.classes.map(withValues).map(asSpelt);
  const realized = new Set(design.relations.filter(({ kind }) => kind === 'realization').map(({ to }) => to));
  const dependent = new Set(design.relations.filter(({ kind }) => kind === 'dependency').map(({ from }) => from));
  const namesakes = groupsOf(
    classes.filter((drawn) => formOf(drawn) !== 'module'),
    ({ name }) => asTypeName(simpleName(name)),
  );
  const shared = new Set(namesakes.filter((group) => group.length > 1).flat());
  const blueprints = new Map(
    classes.map((drawn): [string, Blueprint] => {
      const simple = simpleName(drawn.name);
      const form = formOf(drawn);
      const name =
        form === 'module'
          ? camelCase(simpleName(drawn.name.replace(/\.ts$/, '')))
          : usableName({ ...drawn, name: simple }, (form === 'literal' ? asVariableName : asTypeName)(simple), remark);
      const hasNamesake = shared.has(drawn);
      const path = hasNamesake ? drawn.name.split('.') : [name];
      const file = `${path.map(kebabCase).join('/')}.ts`;
      const alias = path.length > 1 ? pascalCase(drawn.name) : name;
      const kind =
        form === 'type' || (drawn.isImplied && realized.has(drawn.name)) ? 'interface' : kindOf(drawn, remark);
      const isBuiltIn = drawn.isImplied === true && BUILT_IN.has(name);
      const isDependent = dependent.has(drawn.name);
      const isFactory =
        form === 'literal' &&
        ([...drawn.attributes, ...drawn.operations].some(({ visibility }) => visibility === 'private') ||
          design.relations.some(
            (line) => isAssociation(line) && line.from === drawn.name && line.roleVisibility !== 'public',
          ));
      return [
        drawn.name,
        {
          drawn,
          name,
          alias,
          file,
          hasNamesake,
          kind,
          form,
          isFactory,
          isBuiltIn,
          isDependent,
          supertypes: [],
          choices: [],
        },
      ];
    }),
  );
  for (const relation of design.relations.filter(isGeneralization)) addSupertype(relation, blueprints, remark);
  return blueprints;
}

export function isClass({ kind }: Pick<Blueprint, 'kind'>): boolean {
  return kind === 'class' || kind === 'abstract';
}

/** Code has `_total` where the model has `total`. */
export function asSpelt(box: Classifier): Classifier {
  const spelt = <Each extends Member>(member: Each): Each => ({ ...member, name: member.spelling ?? member.name });
  return { ...box, attributes: box.attributes.map(spelt), operations: box.operations.map(spelt) };
}

/** Some designs list an enum's values as if they were attributes: `+RED : int`. */
function withValues(drawn: Classifier): Classifier {
  if (drawn.kind !== 'enum' || drawn.literals.length > 0) return drawn;
  return { ...drawn, literals: drawn.attributes, attributes: [] };
}

function kindOf(drawn: Classifier, remark: Remark): ClassKind {
  if (drawn.kind !== 'class') return drawn.kind;
  if (![...drawn.attributes, ...drawn.operations].some(({ isAbstract }) => isAbstract)) return 'class';
  const message = `${drawn.name} has an abstract member, so it is an abstract class in the code.`;
  remark(drawn, drawn.name, message, `Draw it as "abstract class ${drawn.name}".`);
  return 'abstract';
}

function addSupertype(relation: Relation, blueprints: ReadonlyMap<string, Blueprint>, remark: Remark): void {
  const [child, parent] = [blueprints.get(relation.from), blueprints.get(relation.to)];
  if (!child || !parent || child.supertypes.includes(parent)) return;
  const isUnion =
    parent.form === 'type' && parent.drawn.operations.length === 0 && (!child.form || child.form === 'type');
  if (isUnion && !reachableFrom([child], ({ choices }) => choices).has(parent)) {
    parent.choices.push(child);
    return;
  }
  const obstacle = obstacleBetween(child, parent);
  if (obstacle) {
    const message = `${child.name} does not inherit from ${parent.name} in the code: ${obstacle}.`;
    remark(relation, child.name, message, 'Remove this line, or draw an association instead.');
    return;
  }
  child.supertypes.push(parent);
  if (relation.kind === 'realization' && isClass(parent)) {
    const message = `${parent.name} is a class, so ${child.name} extends it in the code.`;
    remark(relation, child.name, message, `Draw ${parent.name} as an interface, or draw this line solid.`);
  }
}

function obstacleBetween(child: Blueprint, parent: Blueprint): string | undefined {
  if (child.kind === 'enum' || parent.kind === 'enum') return 'an enum takes no part in inheritance';
  if ([child.form, parent.form].includes('module') || parent.form === 'literal')
    return 'nothing inherits from a literal, and a module takes no part in inheritance';
  if (child.kind === 'interface' && isClass(parent)) return 'an interface should extend only interfaces';
  if (isClass(parent) && child.supertypes.some(isClass)) return 'a class can extend only one class';
  const above = reachableFrom([parent], ({ supertypes }) => supertypes);
  return above.has(child) ? 'it would descend from itself' : undefined;
}
