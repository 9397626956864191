import picocolors from 'picocolors';
import { isInside, portablePath } from '../../files/paths.js';
import type { Literal } from '../../model/class-diagram.js';
import { userFolder } from '../npm.js';

const wantsColour = Boolean(process.env['FORCE_COLOR'] ?? (process.stdout.isTTY && process.env['TERM'] !== 'dumb'));

type Row = readonly [label: string, yours: string, reference: string];

export const colour: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  wantsColour && !process.env['NO_COLOR'],
);

/** Prints results, to standard output. */
export function say(...lines: readonly string[]): void {
  console.log(lines.join('\n'));
}

/** Prints warnings, to standard error. */
export function warn(...lines: readonly string[]): void {
  console.error(lines.join('\n'));
}

/** Shows how far some work has got, in one line of a terminal that is rewritten. A log has no use for this. */
export function showWaiting(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function clearProgress(): void {
  showWaiting('');
}

/** A path as the user would type it. */
export function shown(path: string): string {
  return isInside(userFolder(), path) ? portablePath(userFolder(), path) || '.' : path;
}

/** A user's text without the control characters that would drive the terminal. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function indented(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

/** Prose broken at spaces into lines that are easy to read. */
export function wrapped(text: string): string {
  return text.replace(/(?=.{91})(.{1,90}) /g, '$1\n');
}

/** The student's figures beside the reference's, in columns. */
export function besideReference(rows: readonly Row[]): string[] {
  const table: readonly Row[] = [['', 'Yours', 'The reference'], ...rows];
  const width = (column: 0 | 1): number => Math.max(...table.map((row) => row[column].length)) + 3;
  return table.map(([label, left, right]) => `  ${label.padEnd(width(0))}${left.padEnd(width(1))}${right}`.trimEnd());
}

/** A result as JSON, with paths as the user would type them and an enum's values by name. */
export function jsonText(result: unknown): string {
  return JSON.stringify(result, published, 2);
}

function published(key: string, value: unknown): unknown {
  if (key === 'file' && typeof value === 'string') return shown(value);
  if (key === 'literals') return (value as readonly Literal[]).map(({ name }) => name);
  return value;
}
