// How much code lies where.
import { basename } from 'node:path';
import type * as TS from 'typescript';
import { readText } from '../files/read.js';
import type { Classifier } from '../model/class-diagram.js';
import { descendants, isBoxNode, parse, placeOfNode } from './syntax/nodes.js';
import { ts } from './typescript.js';

/** A class, or what a file has outside its classes, and how many names its bodies use. */
export interface Bulk {
  readonly name: string;
  readonly size: number;
}

export function bulksIn(file: string): Bulk[] {
  const sizes = new Map<string, number>();
  for (const word of descendants(parse(file, readText(file)), ts.isMemberName)) {
    if (!ts.findAncestor(word, isBody)) continue;
    const name = ts.findAncestor(word, ts.isClassLike)?.name?.text ?? basename(file);
    sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  return [...sizes].map(([name, size]) => ({ name, size }));
}

/** The text that declares a class, interface or enum. */
export function declarationAt({ file, line, name }: Classifier): string {
  const source = parse(file, readText(file));
  const onItsLine = descendants(source, isBoxNode).filter((node) => placeOfNode(node).line === line);
  return (onItsLine.find((node) => node.name?.text === name) ?? onItsLine[0] ?? source).getText();
}

function isBody(node: TS.Node): boolean {
  return (
    node.parent !== undefined && ts.isFunctionLike(node.parent) && 'body' in node.parent && node.parent.body === node
  );
}
