// A project that has just been cloned has no node_modules. That is one cause, however many errors follow from it.
import { isBuiltin } from 'node:module';
import type * as TS from 'typescript';
import { ts } from '../typescript.js';

/** Codes for an import, a JSX runtime and an `extends` that are not found. */
const NOT_FOUND = new Set([2307, 2792, 2882, 2875, 6053]);
/** Codes for a name without a type, and for a member that a missing superclass would have had. */
const FOLLOWS_FROM_IT = new Set([2339, 4112, 4113, 7006, 7019, 7026, 7031]);

const QUOTED_PACKAGE = /^[^']*'(?<name>(?:@\w[\w.-]*\/)?\w[\w.-]*)(?<rest>[^']*)'/;
const SUGGESTED_TYPES = /npm i --save-dev (?<name>@types\/[\w.-]*\w)/;

/** The package whose absence an error reports, if that is what it reports. */
export function packageMissedBy(
  { code, messageText }: TS.Diagnostic,
  { paths = {} }: TS.CompilerOptions = {},
): string | undefined {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ');
  const suggested = SUGGESTED_TYPES.exec(message)?.groups?.name;
  if (suggested) return suggested;
  const { name, rest = '' } = (NOT_FOUND.has(code) ? QUOTED_PACKAGE.exec(message)?.groups : undefined) ?? {};
  if (name === undefined) return undefined;
  if (isBuiltin(name + rest)) return '@types/node';
  const isAlias = Object.keys(paths).some(
    (alias) => alias !== '*' && (name + rest).startsWith(alias.replace(/\*.*/, '')),
  );
  return isAlias || rest.startsWith(':') ? undefined : name;
}

/** One error for each missing package, without those that follow from it in the files that need it. */
export function withoutEchoes(errors: readonly TS.Diagnostic[], options: TS.CompilerOptions): TS.Diagnostic[] {
  const missed = errors.map((error) => packageMissedBy(error, options));
  const needy = new Set(errors.filter((_, index) => missed[index]).map(({ file }) => file));
  return errors.filter(({ code, file }, index) =>
    missed[index] ? missed.indexOf(missed[index]) === index : !(needy.has(file) && FOLLOWS_FROM_IT.has(code)),
  );
}
