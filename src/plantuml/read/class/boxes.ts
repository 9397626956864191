import { placeOf, type Place } from '../../../model/place.js';
import { checkNesting } from '../../source/allowance.js';
import type { CodeLine } from '../statements.js';
import type { Declaration } from './declaration.js';

/** Anything with a name in a class diagram, filled in as the lines that mention it are read. */
export interface Box {
  readonly id: string;
  /** The package that it lies in. Only the diagram itself has none. */
  readonly parent?: Box;
  readonly children: Map<string, Box>;
  /** `other` is an object, a diamond, an actor or the like. */
  sort: 'class' | 'package' | 'note' | 'other';
  place: Place;
  /** The text of a note, or the name that a package shows. */
  text?: string;
  readonly declarations: Declaration[];
  readonly members: CodeLine[];
  readonly notes: { readonly text: string; readonly member?: string }[];
}

/** Finds the box that a name means, by PlantUML's own rules, so that the model has the boxes that the picture has. */
export class Boxes {
  readonly all: Box[] = [];
  /** Between a package's name and a class's. Undefined after `set separator none`. */
  separator: string | undefined = '.';
  private readonly root = newBox('', undefined, { file: '', line: 1 });
  private readonly open: Box[] = [];
  private readonly byId = new Map<string, Box[]>();

  get current(): Box {
    return this.open.at(-1) ?? this.root;
  }

  enter(group: Box, at: Place): void {
    checkNesting(this.open.push(group), at);
  }

  /** Says whether there was a package to leave. */
  leave(): boolean {
    return this.open.pop() !== undefined;
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  /** The box that a link or a note means: the only one of that name, in whatever package it lies. */
  mentioned(name: string, at: Place): Box {
    const [only, another] = this.byId.get(name) ?? [];
    return only && !another && only !== this.current ? only : this.declared(name, at);
  }

  /** The box that a declaration means: one in the current package, unless the name has a package of its own. */
  declared(name: string, at: Place): Box {
    if (this.separator === undefined) return this.byId.get(name)?.[0] ?? this.childOf(this.current, name, at);
    const path = name.split(this.separator);
    checkNesting(path.length, at);
    const [first = ''] = path;
    const isAbsolute = path.length > 1 && (first === '' || this.root.children.has(first));
    const ids = path.filter((id) => id !== '');
    const start = isAbsolute ? this.root : this.current;
    return (ids.length > 0 ? ids : [name]).reduce((parent, id) => this.childOf(parent, id, at), start);
  }

  private childOf(parent: Box, id: string, at: Place): Box {
    const known = parent.children.get(id);
    if (known) return known;
    const box = newBox(id, parent, at);
    if (parent.declarations.length === 0) parent.sort = 'package';
    parent.children.set(id, box);
    this.all.push(box);
    // Only whether there are none, one or several of a name matters.
    this.byId.set(id, [...(this.byId.get(id) ?? []), box].slice(0, 2));
    return box;
  }
}

function newBox(id: string, parent: Box | undefined, at: Place): Box {
  const lists = { declarations: [], members: [], notes: [] };
  return { id, parent, children: new Map(), sort: 'class', place: placeOf(at), ...lists };
}

/** The names of the packages around a box, outermost first. */
export function packagesOf(box: Box): string[] {
  const names: string[] = [];
  for (let group = box.parent; group?.parent; group = group.parent) {
    checkNesting(names.unshift(group.text ?? group.id), box.place);
  }
  return names.filter((name) => name !== '');
}
