import MagicString from 'magic-string';
import type { Node, SourceFile } from 'typescript';
import type { Place } from '../../model/place.js';
import type { Catalogue, LocationId } from './catalogue.js';

/** The global through which instrumented code reaches the probe (see child/probe.ts). */
export const PROBE = '__workbook';

/** What surrounds a node. */
export interface Scope {
  readonly isStudied: boolean;
  /** The variable that holds the frame of the enclosing function, where that is in sight. */
  readonly frame?: string;
}

/** Text to put around a node. */
interface Wrapping {
  readonly before: string;
  readonly after: string;
}

/** One file as it is being instrumented. No edit holds a line break, so every line keeps its number. */
export class Editor {
  private readonly text: MagicString;
  private readonly wrappings = new Map<Node, Wrapping[]>();
  private readonly replacements = new Map<Node, string>();

  constructor(
    readonly source: SourceFile,
    readonly file: string,
    readonly isScript: boolean,
    readonly catalogue: Catalogue,
  ) {
    this.text = new MagicString(source.text);
  }

  placeOf(node: Node): Place {
    return { file: this.file, line: this.source.getLineAndCharacterOfPosition(node.getStart()).line + 1 };
  }

  locationOf(node: Node, scope: Scope): LocationId {
    return this.catalogue.add({ ...this.placeOf(node), offset: node.getStart() }, scope.isStudied);
  }

  /** Plans text around a node that has yet to be written. Later plans go inside earlier ones. */
  wrap(node: Node, before: string, after = ''): void {
    this.wrappings.set(node, [...(this.wrappings.get(node) ?? []), { before, after }]);
  }

  replace(node: Node, text: string): void {
    this.replacements.set(node, text);
  }

  /** Inserts at once, after whatever has been put at that position so far. */
  insert(position: number, text: string): void {
    // The space keeps the text apart from a keyword before it, as in `return(x)`.
    if (text) this.text.appendLeft(position, ` ${text}`);
  }

  /** Carries out the plans for a node. Writing from the outside in is what makes the brackets nest. */
  write(node: Node, writeInside: () => void): void {
    const wrappings = this.wrappings.get(node) ?? [];
    const replacement = this.replacements.get(node);
    for (const { before } of wrappings) this.insert(node.getStart(), before);
    if (replacement === undefined) writeInside();
    else this.text.update(node.getStart(), node.end, replacement + node.getText().replace(/[^\n]/g, ''));
    for (const { after } of wrappings.toReversed()) this.insert(node.end, after);
  }

  toString(): string {
    return this.text.toString();
  }
}
