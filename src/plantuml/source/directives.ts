import { assignedName } from './macros.js';

/** A line for PlantUML's preprocessor. An assignment has the name `=`, and the variable as its argument. */
export interface Directive {
  readonly name: string;
  readonly argument: string;
}

const NAMES = [
  'include(?:_once|_many|sub|url|def)?|import|startsub|endsub|theme|pragma|option',
  'define|undef|(?:end)?definelong|(?:end)?(?:procedure|function)|return|local',
  'if|ifdef|ifndef|elseif|else|endif|(?:end)?while|foreach|endfor|assert|log|dump_memory',
].join('|');
const QUALIFIERS = String.raw`(?:(?:unquoted|final|end)\s+){0,2}`;
const DIRECTIVE = new RegExp(String.raw`^!(?<qualifiers>${QUALIFIERS})(?<name>${NAMES})\b(?<argument>.*)$`, 's');

export function directiveOf(code: string): Directive | undefined {
  if (!code.startsWith('!')) return undefined;
  const { qualifiers = '', name, argument = '' } = DIRECTIVE.exec(code)?.groups ?? {};
  if (name) return { name: qualifiers.startsWith('end') ? `end${name}` : name, argument: argument.trim() };
  const variable = assignedName(code);
  return variable === undefined ? undefined : { name: '=', argument: variable };
}

export function isInclude({ name }: Directive): boolean {
  return name.startsWith('include') || name === 'import';
}

/** Whether it opens, divides or closes a condition or a loop. */
export function isConditional({ name }: Directive): boolean {
  return ['if', 'ifdef', 'ifndef', 'else', 'endif', 'while', 'endwhile', 'foreach', 'endfor'].includes(name);
}

/** Whether the lines that follow are the body of a macro, which is not drawn where it stands. */
export function opensRoutine({ name, argument }: Directive): boolean {
  return ['definelong', 'procedure', 'function'].includes(name) && !argument.includes('!return');
}

export function closesRoutine({ name }: Directive): boolean {
  return ['enddefinelong', 'endprocedure', 'endfunction'].includes(name);
}
