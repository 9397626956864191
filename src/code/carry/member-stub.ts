import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { stubBlock, isStubBody } from '../stubs/is-stub.js';
import { dedented, indentationOf } from '../syntax/layout.js';
import { boxName, memberName } from '../syntax/names.js';
import { bodyOf, hasSuperclass, isAbstract, isStatic, type BoxNode } from '../syntax/nodes.js';
import { startWithDoc } from '../syntax/comments.js';
import { ts } from '../typescript.js';

/** A member of the reference, changed as little as will let it compile in the student's class. */
export function fittedTo(box: BoxNode, member: TS.NamedDeclaration): string {
  const text = new MagicString(member.getSourceFile().text);
  if (ts.isClassLike(box)) {
    const losesAbstract = isAbstract(member) && !isAbstract(box);
    if (losesAbstract) removeModifier(member, ts.SyntaxKind.AbstractKeyword, text);
    if (!hasSuperclass(box)) removeModifier(member, ts.SyntaxKind.OverrideKeyword, text);
    if (losesAbstract && ts.isFunctionLike(member)) {
      const body = stubBlock(`${boxName(box)}.${memberName(member)}`, undefined, indentationOf(member));
      text.overwrite(member.type?.end ?? member.end - 1, member.end, ` ${body}`);
    }
    if (isLeftUnset(box, member)) text.appendLeft(member.name.end, '!');
  }
  return dedented(text.slice(startWithDoc(member), member.end), indentationOf(member));
}

/** Whether a field has no first value, in a class whose constructor is written and knows nothing of it. */
export function isLeftUnset(box: BoxNode, member: TS.Node): member is TS.PropertyDeclaration {
  if (!ts.isClassLike(box) || !ts.isPropertyDeclaration(member) || isStatic(member)) return false;
  const mayBeUnset = member.questionToken ?? member.exclamationToken ?? member.type?.getText().endsWith('| undefined');
  const isSet = member.initializer !== undefined || (isAbstract(member) && isAbstract(box));
  return (
    !mayBeUnset && !isSet && !box.members.some((each) => ts.isConstructorDeclaration(each) && isStubBody(bodyOf(each)))
  );
}

function removeModifier(member: TS.Node, kind: TS.ModifierSyntaxKind, text: MagicString): void {
  const modifier = ts.canHaveModifiers(member)
    ? ts.getModifiers(member)?.find((each) => each.kind === kind)
    : undefined;
  if (modifier) text.remove(modifier.getStart(), modifier.end + ' '.length);
}
