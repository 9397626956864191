import type * as TS from 'typescript';
import type { Finding } from '../../model/finding.js';
import { groupBy } from '../../model/lists.js';
import type { Codebase, Home } from '../edit/codebase.js';
import { memberNodesOf } from '../extract/members.js';
import { exportedName, namesDeclaredBy } from '../syntax/declarations.js';
import { memberName } from '../syntax/names.js';
import { isBoxNode, isStatic, placeOfNode } from '../syntax/nodes.js';

/** The three bodies of code that a carry is worked out from. */
export interface Versions {
  /** The student's code, which is added to. */
  readonly own: Codebase;
  /** The reference solution that the student's code answers. */
  readonly previous: Codebase;
  /** The stubs of the reference solution that follows it. */
  readonly next: Codebase;
}

/** A top-level declaration of the reference. */
export interface Declaration extends Home {
  readonly name: string;
}

export function declarationsIn(code: Codebase, file: string): Declaration[] {
  return code
    .source(file)
    .statements.flatMap((node) =>
      namesDeclaredBy(node).map((name) => ({ name, file, node, exportedAs: exportedName(name, node) })),
    );
}

/** The same declaration in other code. One that is not exported means something only in its own file. */
export function counterpart({ name, file, exportedAs }: Declaration, code: Codebase): Home | undefined {
  return code.homeOf(name, file) ?? (exportedAs ? code.homeOf(name) : undefined);
}

/** The members of a class, interface or enum, by name. An accessor pair and a set of overloads are each one entry. */
export function membersOf(home: Home | undefined): Map<string, TS.NamedDeclaration[]> {
  const nodes = home && isBoxNode(home.node) ? memberNodesOf([home.node]) : [];
  return groupBy(nodes, (node) => `${isStatic(node) ? 'static ' : ''}${memberName(node)}`);
}

/** Something that the carry could not do for the student, and that is theirs to do. */
export function designWork(at: TS.Node, subject: string, message: string, fix: string): Finding {
  return { rule: 'design-work', severity: 'note', subject, message, fix, ...placeOfNode(at) };
}
