import type { Place } from '../../model/place.js';
import { checkLineLength, checkNesting, type Allowance } from './allowance.js';

interface Macro {
  /** Absent for a plain name, which is used without parentheses. */
  readonly parameters?: readonly string[];
  readonly body: string;
}

const NAME = String.raw`\$?[\p{L}\p{N}_]+`;
/** The `\n` of a label comes first, so that its letter is not taken for the start of a name. */
const WORD = new RegExp(String.raw`\\n|${NAME}`, 'gu');
const DEFINITION = new RegExp(String.raw`^(?<name>${NAME})(?:\((?<parameters>[^()=]*)\))?(?:\s(?<body>.*))?$`, 'su');
const ASSIGNMENT = new RegExp(String.raw`^!\s*(?:global\s+)?(?<name>${NAME})\s*(?<sign>\??=)(?<value>.*)$`, 'su');
const LITERAL = /^(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<number>-?\d+))$/;
const ARGUMENT = /(?<argument>(?:"[^"]*"|\([^()]*\)|[^,()"])*)(?<end>[,)])/y;
const GLUE = '##';

/** The name that a line such as `!$colour = "red"` sets. */
export function assignedName(code: string): string | undefined {
  return ASSIGNMENT.exec(code)?.groups?.name;
}

/** The names that `!define` and `!$name =` have given a meaning to. */
export class Macros {
  private readonly macros = new Map<string, Macro>();

  constructor(private readonly allowance: Allowance) {}

  has(name: string): boolean {
    return this.macros.has(name);
  }

  forget(name: string): void {
    this.macros.delete(name);
  }

  /** Takes what follows `!define`, and says whether it was simple enough. */
  define(text: string, at: Place): boolean {
    const { name, parameters, body = '' } = DEFINITION.exec(text)?.groups ?? {};
    if (name === undefined) return false;
    const names = parameters?.split(',').map((parameter) => parameter.trim());
    this.macros.set(name, { parameters: names, body: names ? body.trim() : this.expand(body.trim(), at) });
    return true;
  }

  /** Takes a whole assignment, and says whether its value was a literal or another variable. */
  assign(code: string): boolean {
    const { name = '', sign, value = '' } = ASSIGNMENT.exec(code)?.groups ?? {};
    if (sign === '?=' && this.has(name)) return true;
    const { double, single, number } = LITERAL.exec(value.trim())?.groups ?? {};
    const body = double ?? single ?? number ?? this.macros.get(value.trim())?.body;
    if (body !== undefined) this.macros.set(name, { body });
    return body !== undefined;
  }

  expand(text: string, at: Place, depth = 1): string {
    if (this.macros.size === 0) return text;
    checkNesting(depth, at);
    let expanded = '';
    let copiedTo = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const use = index < copiedTo ? undefined : this.use(word, text, index + word.length, at, depth);
      if (!use) continue;
      this.allowance.spend(use.text, at);
      expanded += withoutGlue(text.slice(copiedTo, index)) + use.text;
      copiedTo = text.startsWith(GLUE, use.end) ? use.end + GLUE.length : use.end;
      checkLineLength(expanded.length, at);
    }
    checkLineLength(expanded.length + text.length - copiedTo, at);
    return expanded + text.slice(copiedTo);
  }

  private use(word: string, text: string, end: number, at: Place, depth: number): Use | undefined {
    const macro = this.macros.get(word);
    if (!macro?.parameters) return macro && { text: macro.body, end };
    const call = text[end] === '(' ? argumentsAt(text, end + 1) : undefined;
    if (call?.values.length !== macro.parameters.length) return undefined;
    const bindings = new Macros(this.allowance);
    macro.parameters.forEach((name, index) => bindings.macros.set(name, { body: call.values[index] ?? '' }));
    this.allowance.spend(macro.body, at);
    return { text: this.expand(bindings.expand(macro.body, at), at, depth + 1), end: call.end };
  }
}

/** What a macro stands for at one place, and where in the line that use of it ends. */
interface Use {
  readonly text: string;
  readonly end: number;
}

function withoutGlue(text: string): string {
  return text.endsWith(GLUE) ? text.slice(0, -GLUE.length) : text;
}

function argumentsAt(text: string, start: number): { values: string[]; end: number } | undefined {
  const values: string[] = [];
  ARGUMENT.lastIndex = start;
  for (let found = ARGUMENT.exec(text); found; found = ARGUMENT.exec(text)) {
    const value = found.groups?.argument?.trim() ?? '';
    values.push(LITERAL.exec(value)?.groups?.double ?? value);
    if (found.groups?.end === ')') return { values, end: ARGUMENT.lastIndex };
  }
  return undefined;
}
