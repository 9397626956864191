import type { Literal } from '../../model/class-diagram.js';
import { shown } from './terminal.js';

/** A result as JSON, with paths as the user would type them and an enum's values by name. */
export function jsonText(result: unknown): string {
  return JSON.stringify(result, published, 2);
}

function published(key: string, value: unknown): unknown {
  if (key === 'file' && typeof value === 'string') return shown(value);
  if (key === 'literals') return (value as readonly Literal[]).map(({ name }) => name);
  return value;
}
