import type * as TS from 'typescript';
import type { EvidenceLine } from '../../model/finding.js';
import { docOf } from '../syntax/comments.js';
import { memberName } from '../syntax/names.js';
import { isBoxNode, placeOfNode } from '../syntax/nodes.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';

/** A declaration up to its body or its value: `total(order: Order): number`. */
export function headOf(node: TS.Node): string {
  const { type, parameters } = node as TS.SignatureDeclaration;
  if (!ts.isFunctionLike(node) && !ts.isClassElement(node) && !ts.isTypeElement(node) && !ts.isParameter(node)) {
    return oneLine(node);
  }
  const list = parameters?.map((each) => `${oneLine(each.name)}: ${each.type ? oneLine(each.type) : 'unknown'}`);
  return `${memberName(node)}${list ? `(${list.join(', ')})` : ''}${type ? `: ${oneLine(type)}` : ''}`;
}

/** A declaration of the new reference as a finding quotes it: its head, and then its contract. */
export function evidenceOf(node: TS.Node): EvidenceLine[] {
  const place = placeOfNode(node);
  const contract = docOf(node)?.replaceAll(/\s+/g, ' ');
  const head = isBoxNode(node) ? (node.name?.text ?? '') : headOf(node);
  return [{ ...place, label: 'new', text: head }, ...(contract ? [{ ...place, label: 'doc', text: contract }] : [])];
}
