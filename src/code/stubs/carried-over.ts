// A later chapter's stubs hold the earlier chapters' bodies. Where those are withheld, they become stubs too.
import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { indentationOf } from '../syntax/layout.js';
import { subjectOf } from '../syntax/names.js';
import { descendants, parse } from '../syntax/nodes.js';
import { isStubBody } from './is-stub.js';

const REMARK = '// Unchanged since the chapter before.';

/** A file of nothing but stubs, with a remark in each that is no stub in `usual`, the file as it usually stands. */
export function withCarriedOverLabelled(name: string, allStubs: string, usual: string): string {
  const stubsIn = (text: string): TS.Block[] => descendants(parse(name, text), (node): node is TS.Block => isStubBody(node));
  const toDo = new Set(stubsIn(usual).map(({ parent }) => subjectOf(parent)));
  const marked = new MagicString(allStubs);
  for (const { parent, statements: [first] } of stubsIn(allStubs)) {
    if (first && !toDo.has(subjectOf(parent))) marked.appendLeft(first.getStart(), `${REMARK}\n${indentationOf(first)}`);
  }
  return marked.toString();
}

/** Whether a stub stands for a body that needs no change. */
export function isCarriedOver(body: TS.Node): boolean {
  return body.getText().includes(REMARK);
}
