import { simpleName } from '../../model/class-diagram.js';
import { ClassIndex, type Feature, isOperation, membersOf } from '../../model/class-index.js';
import { Heap } from '../../model/heap.js';
import { bareName, reads } from '../../model/names.js';
import { modulesAmong } from '../../model/participants.js';
import type { Call, Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import type { Value } from '../../model/value.js';
import { listed } from '../../model/words.js';
import {
  areEqual,
  evaluate,
  type Expression,
  expressionText,
  namesIn,
  operandsOf,
  type Scope,
  UNKNOWN,
} from './expression.js';
import { Queries, type Question } from './queries.js';
import { type Outcome, unchecked } from './result.js';

/** Where an expression stands. */
export interface Setting {
  /** The value of a name that the diagram gives, or `UNKNOWN`. */
  readonly named: (name: string) => Value;
  /** The call that is running there. */
  readonly frame?: Call;
  /** The object whose members it may name with no `this`. */
  readonly self?: number;
}

/**
 * What names mean at one step of a run: first those that the diagram gives, then the members of one object, then the
 * parameters of the call that it is in, and then the code's constants.
 */
export class StepScope implements Scope {
  constructor(
    private readonly run: Run,
    private readonly code: ClassIndex,
    private readonly step: number,
    private readonly setting: Setting,
  ) {}

  valueOf(name: string): Value {
    const { named, frame, self } = this.setting;
    const ways = [
      () => named(name),
      () => (self === undefined ? UNKNOWN : name === 'this' ? { object: self } : this.propertyOf(self, name)),
      () =>
        self !== undefined && frame?.parameters?.includes(name)
          ? frame.arguments[frame.parameters.indexOf(name)]
          : UNKNOWN,
      () => this.constant(name),
    ];
    return ways.reduce<Value>((value, way) => (value === UNKNOWN ? way() : value), UNKNOWN);
  }

  constant(path: string): Value {
    const { frame, self = -1 } = this.setting;
    const object = this.run.objects[self];
    const homes = object ? [object.className, ...object.ancestors, frame?.file ?? object.declared.file] : [];
    return this.code.constant(bareName(path), homes) ?? UNKNOWN;
  }

  propertyOf(id: number, written: string): Value {
    const [heap, object] = [Heap.of(this.run), this.run.objects[id]];
    if (object?.kind === 'array' || object?.kind === 'set' || object?.kind === 'map') {
      const items = heap.itemsAt(id, this.step);
      if (items && ['length', 'size'].includes(written)) return items.length / (object.kind === 'map' ? 2 : 1);
      return items && object.kind === 'array' && /^\d+$/.test(written) && Number(written) < items.length
        ? items[Number(written)]
        : UNKNOWN;
    }
    const fields = heap.fieldsAt(id, this.step);
    if (!object || !fields) return UNKNOWN;
    const name = fields.has(written) ? written : bareName(written);
    if (fields.has(name)) return fields.get(name);
    // Some compiler options leave an optional field out until it is first set.
    const isOptional = this.code
      .meantBy(object.className)
      .flatMap((own) => this.code.lineage(own.name).flatMap(({ attributes }) => attributes))
      .some((each) => each.name === name && each.isOptional && !each.accessor && !each.isStatic);
    // A command gives no value, so `roll` is not the operation `roll()`.
    const isAsked = ({ kind, operation, outcome }: Call): boolean =>
      reads(operation, name) && (kind === 'getter' || outcome?.value !== undefined);
    return isOptional ? undefined : this.ask({ receiver: id, isAsked, key: name, values: [] });
  }

  resultOf(id: number | undefined, written: string, values: readonly Value[]): Value {
    const { self } = this.setting;
    const name = bareName(simpleName(written));
    const question = { isAsked: ({ operation }: Call) => reads(name, operation), key: `${name}()`, values };
    if (id === undefined) {
      const own = self === undefined || written.includes('.') ? UNKNOWN : this.resultOf(self, name, values);
      const owner = written.slice(0, Math.max(0, written.lastIndexOf('.')));
      const home = this.run.objects.find(({ isClass, className }) => isClass && className === owner);
      const isFunction = !owner || modulesAmong([owner], this.code).length > 0;
      return own === UNKNOWN && (home ?? isFunction) ? this.ask({ ...question, receiver: home?.id }) : own;
    }
    const { kind, form } = this.run.objects[id] ?? {};
    if (kind && !form) return this.ofCollection(id, name, values[0]);
    const answer = this.ask({ ...question, receiver: id });
    const fields = answer === UNKNOWN && values.length === 0 ? Heap.of(this.run).fieldsAt(id, this.step) : undefined;
    // In a design, `getTotal()` may be how a field is read.
    const field = [...(fields?.keys() ?? [])].find((each) => each !== name && reads(name, each));
    return field === undefined ? answer : fields?.get(field);
  }

  /** Why an expression has no value here. */
  doubtAbout(expression: Expression): Outcome {
    const isQuery = (node: Expression): boolean => {
      const name = simpleName(expressionText(node));
      const isIt = (member: Feature): boolean => member.name === name && (isOperation(member) || !!member.accessor);
      return node.type === 'CallExpression' || this.code.classes.some((each) => membersOf(each).some(isIt));
    };
    const unknown = pathsIn(expression).filter((node) => evaluate(node, this) === UNKNOWN);
    const queries = unknown.filter(isQuery);
    // A query of the object itself starts from no name.
    const rootsOf = (node: Expression): string[] =>
      node.type === 'CallExpression' && node.callee.type === 'Identifier'
        ? operandsOf(node).slice(1).flatMap(namesIn)
        : node.type === 'Identifier' && isQuery(node)
          ? []
          : namesIn(node);
    const names = [...new Set(unknown.flatMap(rootsOf))].filter((name) => this.valueOf(name) === UNKNOWN);
    const isUnasked = queries.length > 0;
    if (names.length > 0) return { kind: 'unchecked', why: `the run has no value for ${listed(names)}`, isUnasked };
    if (isUnasked)
      return {
        kind: 'unchecked',
        why: `the code does not ask for ${listed(queries.map(expressionText))} there`,
        isUnasked,
      };
    return unchecked('the run cannot work it out');
  }

  /** `cash is 20 and price is 60`. */
  valuesIn(expression: Expression): string {
    const text = new ValueText(this.run);
    const values = pathsIn(expression).flatMap((node) => {
      const value = evaluate(node, this);
      return value === UNKNOWN ? [] : `${expressionText(node)} is ${text.of(value, this.step)}`;
    });
    return listed([...new Set(values)]);
  }

  private ask(question: Question): Value {
    return Queries.of(this.run).answer(question, this.step, this.setting.frame);
  }

  /** A run does not show calls to a collection, but it does show the items. */
  private ofCollection(id: number, name: string, value: Value): Value {
    const items = Heap.of(this.run).itemsAt(id, this.step);
    const kind = this.run.objects[id]?.kind;
    if (!items || !['array', 'set', 'map'].includes(kind ?? '')) return UNKNOWN;
    if (name === 'at') return typeof value === 'number' ? items.at(value) : UNKNOWN;
    const matches = items.filter((_, index) => kind !== 'map' || index % 2 === 0).map((each) => areEqual(each, value));
    if (!['includes', 'has'].includes(name) || value === UNKNOWN) return UNKNOWN;
    return matches.includes(true) || (matches.includes(UNKNOWN) ? UNKNOWN : false);
  }
}

/** Each name, with the properties and calls that follow it. */
function pathsIn(node: Expression): Expression[] {
  if (node.type === 'BinaryExpression' || node.type === 'UnaryExpression') return operandsOf(node).flatMap(pathsIn);
  return namesIn(node).length > 0 ? [node] : [];
}
