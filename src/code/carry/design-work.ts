// What differs between the two references and cannot be put into the student's code without altering it.
import type * as TS from 'typescript';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { EvidenceLine, Finding } from '../../model/finding.js';
import { listed } from '../../model/words.js';
import type { Home } from '../edit/codebase.js';
import { isCarriedOver } from '../stubs/carried-over.js';
import { isStubBody } from '../stubs/is-stub.js';
import { docOf } from '../syntax/comments.js';
import { memberName } from '../syntax/names.js';
import { bodyOf, hasModifier, isAbstract, isBoxNode, placeOfNode } from '../syntax/nodes.js';
import { tokensOf } from '../syntax/tokens.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import type { Arrivals } from './arrivals.js';
import { isLeftUnset } from './member-stub.js';
import { isCopyable, newMembersOf } from './transplant.js';
import { counterpart, type Declaration, designWork, membersOf, type Versions } from './versions.js';

const OWN_WAY = 'Decide where that belongs in your design, and write it there.';

/** What the student must do about one declaration of the new reference, once the stubs are in. */
export function workFor(declaration: Declaration, arrivals: Arrivals, versions: Versions): Finding[] {
  const old = counterpart(declaration, versions.previous);
  const mine = counterpart(declaration, versions.own);
  if (!mine) return old ? absent(declaration, old) : [];
  if (!isBoxNode(declaration.node)) return old ? changed(declaration.name, old.node, declaration.node, mine.node) : [];

  const [before, present] = [membersOf(old), membersOf(mine)];
  const notAdded = new Set(newMembersOf(declaration, versions).map(([key]) => key));
  const members = [...membersOf(declaration)].flatMap(([key, nodes]) => {
    const [node, was, is] = [nodes[0], before.get(key)?.[0], present.get(key)?.[0]];
    if (!node || ts.isParameter(node)) return [];
    const subject = `${declaration.name}.${memberName(node)}`;
    if (notAdded.has(key)) {
      const lacking = isCopyable(nodes) ? arrivals.lackedBy(node, declaration.file, mine.file) : [];
      return lacking.length > 0 ? [] : [notTaken(subject, node, mine)];
    }
    if (was) return is || !isPrivate(node) ? changed(subject, was, node, is ?? mine.node) : [];
    return is ? arrived(subject, node, is) : [];
  });
  return [...(old ? changedHeading(declaration, old, mine) : []), ...members];
}

/** What the student has that the old reference had too, and the new one drops. */
export function removalsFrom(old: Declaration, { own, next }: Versions): Finding[] {
  const [mine, now] = [counterpart(old, own), counterpart(old, next)];
  const dropped = (node: TS.Node, subject: string): Finding =>
    designWork(node, subject, `The new design has no ${subject}.`, 'Remove it once nothing uses it.');
  if (!mine) return [];
  if (!now) return [dropped(mine.node, old.name)];
  const [before, after] = [membersOf(old), membersOf(now)];
  return [...membersOf(mine)]
    .flatMap(([key, [node]]) => (node && before.has(key) && !after.has(key) && !ts.isParameter(node) ? [node] : []))
    .map((node) => dropped(node, `${old.name}.${memberName(node)}`));
}

function isPrivate(node: TS.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.PrivateKeyword);
}

function isDifferent(was: TS.Node, now: TS.Node): boolean {
  return tokensOf(was) !== tokensOf(now) || docOf(was) !== docOf(now);
}

function absent(declaration: Declaration, old: Home): Finding[] {
  const { name, node } = declaration;
  const before = membersOf(old);
  const news = [...membersOf(declaration)].flatMap(([key, [now]]) => {
    const was = before.get(key)?.[0];
    return now && !isPrivate(now) && (!was || isDifferent(was, now)) ? [now] : [];
  });
  if (news.length === 0) return [];
  const message = `Your code has no ${name}, and the new design adds or changes its ${listed(news.map(memberName))}.`;
  return [{ ...designWork(node, name, message, OWN_WAY), evidence: news.flatMap(evidenceOf) }];
}

function notTaken(subject: string, node: TS.Node, mine: Home): Finding {
  const [message, fix] = ts.isConstructorDeclaration(node)
    ? [
        `${subject.replace(`.${CONSTRUCTOR}`, '')} has a constructor in the new design.`,
        'Write it, and fix each `new` that calls it.',
      ]
    : [`${subject} was not added: it does not fit your class as that stands.`, OWN_WAY];
  return { ...designWork(mine.node, subject, message, fix), evidence: evidenceOf(node) };
}

/** A member that is new in the reference, and that the student's class now has. */
function arrived(subject: string, node: TS.Node, is: TS.Node): Finding[] {
  const isAnnotated = ts.isPropertyDeclaration(is) && is.exclamationToken !== undefined;
  if (isAnnotated && isBoxNode(is.parent) && isLeftUnset(is.parent, node)) {
    return [
      designWork(
        is,
        subject,
        `${subject} is new, and nothing sets it yet.`,
        'Set it in the constructor, and remove its "!".',
      ),
    ];
  }
  if (headOf(node) === headOf(is) || !ts.isFunctionLike(node)) return [];
  const message = `You already had ${subject}, and the new design gives it another signature.`;
  return [
    {
      ...designWork(is, subject, message, 'Change yours, or keep it and change the design.'),
      evidence: evidenceOf(node),
    },
  ];
}

function changed(subject: string, was: TS.Node, now: TS.Node, at: TS.Node): Finding[] {
  const work = (message: string, fix: string): Finding[] => [
    { ...designWork(at, subject, message, fix), evidence: evidenceOf(now) },
  ];
  if (headOf(was) !== headOf(now) && headOf(at) !== headOf(now)) {
    return ts.isFunctionLike(now)
      ? work(`${subject} has a new signature.`, 'Change yours to match, and fix its callers.')
      : work(`${subject} is declared differently now.`, 'Change yours to match.');
  }
  const [oldBody, newBody] = [bodyOf(was), bodyOf(now)];
  const hasNewBody = oldBody && newBody && (isStubBody(newBody) || tokensOf(oldBody) !== tokensOf(newBody));
  if (!hasNewBody || isCarriedOver(newBody)) return [];
  if (docOf(was) === docOf(now)) {
    return work(
      `${subject} has the same contract, but the new design changes how it works.`,
      'Check its body against the design.',
    );
  }
  return work(`${subject} has a new contract.`, 'Bring its body and its doc comment up to date.');
}

function changedHeading({ name, node }: Declaration, old: Home, mine: Home): Finding[] {
  const findings: Finding[] = [];
  if (isAbstract(node) && !isAbstract(old.node) && !isAbstract(mine.node)) {
    const members = [...membersOf({ file: '', node })].flatMap(([key, [member]]) =>
      member && isAbstract(member) ? [key] : [],
    );
    const also = members.length > 0 ? `, and make ${listed(members)} abstract in place of the stub` : '';
    findings.push(
      designWork(
        mine.node,
        name,
        `${name} is abstract in the new design.`,
        `Once nothing creates a plain ${name}, write "abstract class ${name}"${also}.`,
      ),
    );
  }
  const heritageOf = (box: TS.Node): string =>
    (box as TS.ClassDeclaration).heritageClauses?.map(oneLine).join(' ') ?? '';
  const heritage = heritageOf(node);
  if (heritage !== heritageOf(old.node) && heritage !== heritageOf(mine.node)) {
    const message = `In the new design ${name} ${heritage || 'has no supertype'}.`;
    findings.push(designWork(mine.node, name, message, 'Change its heading to match.'));
  }
  return findings;
}

/** A declaration up to its body or its value: `total(order: Order): number`. */
function headOf(node: TS.Node): string {
  const { type, parameters } = node as TS.SignatureDeclaration;
  if (!ts.isFunctionLike(node) && !ts.isClassElement(node) && !ts.isTypeElement(node) && !ts.isParameter(node)) {
    return oneLine(node);
  }
  const list = parameters?.map((each) => `${oneLine(each.name)}: ${each.type ? oneLine(each.type) : 'unknown'}`);
  return `${memberName(node)}${list ? `(${list.join(', ')})` : ''}${type ? `: ${oneLine(type)}` : ''}`;
}

/** A declaration of the new reference as a finding quotes it: its head, and then its contract. */
function evidenceOf(node: TS.Node): EvidenceLine[] {
  const place = placeOfNode(node);
  const contract = docOf(node)?.replaceAll(/\s+/g, ' ');
  const head = isBoxNode(node) ? (node.name?.text ?? '') : headOf(node);
  return [{ ...place, label: 'new', text: head }, ...(contract ? [{ ...place, label: 'doc', text: contract }] : [])];
}
