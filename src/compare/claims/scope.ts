import type { ClassIndex } from '../../model/class-index.js';
import { Heap } from '../../model/heap.js';
import { isSameName } from '../../model/names.js';
import type { Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import type { Value } from '../../model/value.js';
import { listed } from '../../model/words.js';
import { evaluate, type Expression, memberOf, namesIn, type Scope, UNKNOWN } from './expression.js';
import { type Outcome, unchecked } from './result.js';

/** What names mean at one step of a run: first those that the diagram gives, and then the fields of one object. */
export class StepScope implements Scope {
  /** @param named The value of a name that the diagram gives, or `UNKNOWN`. */
  constructor(
    private readonly run: Run,
    private readonly code: ClassIndex,
    private readonly step: number,
    private readonly named: (name: string) => Value,
    private readonly self?: number,
  ) {}

  valueOf(name: string): Value {
    const value = this.named(name);
    if (value !== UNKNOWN || this.self === undefined) return value;
    return name === 'this' ? { object: this.self } : this.propertyOf(this.self, name);
  }

  propertyOf(id: number, name: string): Value {
    const [heap, object] = [Heap.of(this.run), this.run.objects[id]];
    if (/^\d+$/.test(name)) {
      const items = object?.kind === 'array' ? heap.itemsAt(id, this.step) : undefined;
      return items && Number(name) < items.length ? items[Number(name)] : UNKNOWN;
    }
    if (object?.kind === 'array' || object?.kind === 'set' || object?.kind === 'map') {
      const items = ['length', 'size'].includes(name) ? heap.itemsAt(id, this.step) : undefined;
      return items ? items.length / (object.kind === 'map' ? 2 : 1) : UNKNOWN;
    }
    const fields = heap.fieldsAt(id, this.step);
    if (!object || !fields) return UNKNOWN;
    const field = [name, `#${name}`, `_${name}`].find((each) => fields.has(each));
    if (field !== undefined) return fields.get(field);
    // Some compiler options leave an optional field out until it is first set.
    const isOptional = this.code
      .meantBy(object.className)
      .flatMap((own) => this.code.lineage(own.name).flatMap(({ attributes }) => attributes))
      .some((each) => isSameName(each.name, name) && each.isOptional && !each.accessor && !each.isStatic);
    return isOptional ? undefined : UNKNOWN;
  }

  /** Why an expression has no value here. */
  doubtAbout(expression: Expression): Outcome {
    const unknown = namesIn(expression).filter((name) => this.valueOf(name) === UNKNOWN);
    return unchecked(unknown.length > 0 ? `the run has no value for ${listed(unknown)}` : 'the run cannot work it out');
  }

  /** `cash is 20 and price is 60`. */
  valuesIn(expression: Expression): string {
    const text = new ValueText(this.run);
    const values = pathsIn(expression).flatMap(([path, node]) => {
      const value = evaluate(node, this);
      return value === UNKNOWN ? [] : `${path} is ${text.of(value, this.step)}`;
    });
    return listed([...new Set(values)]);
  }
}

/** Each name with the properties that follow it, as text and as an expression. */
function pathsIn(node: Expression): [string, Expression][] {
  if (node.type === 'BinaryExpression') return [node.left, node.right].flatMap((each) => pathsIn(each as Expression));
  if (node.type === 'UnaryExpression') return pathsIn(node.argument as Expression);
  if (node.type !== 'MemberExpression') return namesIn(node).map((name) => [name, node]);
  const member = node.computed ? `[${memberOf(node)}]` : `.${memberOf(node)}`;
  return pathsIn(node.object as Expression).map(([path]) => [path + member, node]);
}
