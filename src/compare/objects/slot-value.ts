import { Heap } from '../../model/heap.js';
import { looseName } from '../../model/names.js';
import type { Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import { type EnumNames, isReference, type Value } from '../../model/value.js';
import { areEqual, evaluate, parseExpression, UNKNOWN, type Scope } from '../claims/expression.js';

type Truth = boolean | typeof UNKNOWN;

const NO_NAMES: Scope = {
  valueOf: () => UNKNOWN,
  propertyOf: () => UNKNOWN,
  constant: () => UNKNOWN,
  resultOf: () => UNKNOWN,
};
const OMISSION = /…|\.\.\.|^\?+$/;
/** What stands after a colon where no value is given: `cash : number`. */
const TYPE = /^(?:number|string|boolean|int|integer|double|float|bool)(?:\[\])*$/i;
const NOTHING = /^(?:null|undefined|none|nil|nobody|nothing|-)$/i;
const LIST = /^[[{(] ?(?<inside>.*?) ?[\]})]$/s;
const COUNT = /^(?<count>\d+) items?$/;
const ITEM = /(?:"[^"]*"|'[^']*'|[^,])+/g;

/** Whether the text of a slot is this value. Text may go without its quotes, and an enum's member by its name. */
export function isDrawnValue(text: string, value: Value, run: Run, step: number, names?: EnumNames): Truth {
  if (OMISSION.test(text) && text !== value) return UNKNOWN;
  if (text === new ValueText(run).of(value, step, names)) return true;
  if (TYPE.test(text)) return UNKNOWN;
  const isAbsent = value === undefined || value === null;
  if (isAbsent) return NOTHING.test(text);
  if (isReference(value)) return NOTHING.test(text) ? false : isDrawnObject(text, value.object, run, step, names);

  const expression = parseExpression(text);
  const literal = expression ? evaluate(expression, NO_NAMES) : UNKNOWN;
  const word = typeof value === 'string' ? value : typeof value === 'number' ? names?.[value] : undefined;
  if (word === undefined || typeof literal === typeof value) return areEqual(literal, value);
  return [text, text.slice(text.lastIndexOf('.') + 1)].some((each) => looseName(each) === looseName(word));
}

function isDrawnObject(text: string, id: number, run: Run, step: number, names: EnumNames | undefined): Truth {
  const { kind, name } = run.objects[id] ?? {};
  if (name !== undefined && looseName(text) === looseName(name)) return true;
  const inside = LIST.exec(text)?.groups?.inside;
  const items = kind === 'array' || kind === 'set' ? Heap.of(run).itemsAt(id, step) : undefined;
  if (inside === undefined || !items || /[[{(]/.test(inside)) return UNKNOWN;
  const count = COUNT.exec(inside)?.groups?.count;
  if (count !== undefined) return Number(count) === items.length;
  const drawn = (inside.match(ITEM) ?? []).map((each) => each.trim());
  // `[40]` and `[forty squares]` may say how many there are.
  if (drawn.length !== items.length) return drawn.length === 1 && items.some(isReference) ? UNKNOWN : false;
  const truths = drawn.map((each, index) => isDrawnValue(each, items[index], run, step, names));
  if (truths.includes(false)) return kind === 'set' ? UNKNOWN : false;
  return truths.includes(UNKNOWN) ? UNKNOWN : true;
}
