// Which object literals have operations, and whose operation a function is when it is entered.
import { bareName } from '../../model/names.js';
import type { LocationId } from '../instrument/catalogue.js';
import { declareLiteral, type LiteralFacts } from './classes.js';

/** How instrument/functions.ts begins a body. A function that begins otherwise is a class's, or is not recorded. */
const ENTRY = /__workbook\.(?<way>enter\w*)\((?<body>-?\d+)/;

/** A call of one of a literal's operations. */
export interface Sending {
  readonly receiver: object;
  readonly operation: string;
}

export class Literals {
  /** For each literal, its operations by their bodies. */
  private readonly operations = new WeakMap<object, ReadonlyMap<LocationId, string>>();
  /** For each body that is written in a literal, the object that was made from it, while a run has made just one. */
  private readonly owners = new Map<LocationId, { readonly run: object; readonly object?: object }>();

  /** Gives what stands for the literal's class, or nothing if it is plain data. */
  declare(object: object, facts: Omit<LiteralFacts, 'operations'>, run: object): object | undefined {
    const [bodies, getters] = [new Map<LocationId, string>(), [] as string[]];
    for (const [key, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
      if (get ?? set) getters.push(bareName(key));
      const { way, body } = (typeof value === 'function' && entryOf(value)) || {};
      if (way !== 'enterMember' && way !== 'enterFunction') continue;
      const location = Number(body);
      bodies.set(location, bareName(key));
      if (way === 'enterMember')
        this.owners.set(location, { run, object: this.owners.get(location)?.run === run ? undefined : object });
    }
    if (bodies.size + getters.length === 0) return undefined;
    this.operations.set(object, bodies);
    return declareLiteral(object, { ...facts, operations: [...bodies.values(), ...getters] });
  }

  has(value: unknown): value is object {
    return this.operations.has(value as object);
  }

  /** The first of these objects that has the body as an operation, or else the only object that can. */
  sendingOf(body: LocationId, candidates: readonly unknown[]): Sending | undefined {
    for (const receiver of [...candidates, this.owners.get(body)?.object]) {
      const operation = this.operations.get(receiver as object)?.get(body);
      if (operation !== undefined) return { receiver: receiver as object, operation };
    }
    return undefined;
  }
}

function entryOf(value: object): Record<string, string> | undefined {
  const text = Function.prototype.toString.call(value);
  return /^class\b[^(:]/.test(text) ? undefined : ENTRY.exec(text)?.groups;
}
