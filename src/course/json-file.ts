import {
  findNodeAtLocation,
  parse as parseJson,
  type ParseError,
  parseTree,
  printParseErrorCode,
  type Segment,
} from 'jsonc-parser';
import type { z } from 'zod';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';

/** Reads a JSON file that must fit a schema. A misfit is reported with its line, and with `fix`. */
export function readJsonFile<T>(file: string, schema: z.ZodType<T>, fix: string): T {
  const text = readText(file);
  const result = schema.safeParse(parse(text, file), { reportInput: true });
  if (result.success) return result.data;

  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const what = path.length > 0 ? `"${path.join('.')}"` : 'The file';
  const message = issue.input === undefined ? `${what} is missing.` : `${what} is not right. ${issue.message}.`;
  throw new InputError(message, fix, { file, line: lineOf(text, path) });
}

function parse(text: string, file: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const message = `This is not JSON: ${printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()}.`;
  throw new InputError(message, 'Check the commas, quotes and brackets.', { file, line: lineAt(text, first.offset) });
}

/** The line of the value at a path in a JSON text or, if there is none, of the nearest value around it. */
export function lineOf(text: string, path: readonly PropertyKey[]): number {
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, path as Segment[]);
  if (node) return lineAt(text, node.offset);
  return path.length > 0 ? lineOf(text, path.slice(0, -1)) : 1;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
