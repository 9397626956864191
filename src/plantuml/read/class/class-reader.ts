import type { DiagramBase } from '../../../model/element.js';
import { placeOf } from '../../../model/place.js';
import { plainLine } from '../markup.js';
import { noteHeadOf } from '../notes.js';
import type { Reader, Reading } from '../reader.js';
import { textOf, type Statement } from '../statements.js';
import { LETTERS, QUOTED, unquoted } from '../syntax.js';
import { assemble, type Connection, type Contact } from './assemble.js';
import { Boxes, type Box } from './boxes.js';
import { BOX_KEYWORD, declarationOf, groupingOf } from './declaration.js';
import { linkOf } from './link.js';
import { meaningOf, type Meaning } from './relation.js';

/** Among classes, an `object` is nearly always meant as one more class. */
const CLASS_KEYWORD = new RegExp(`^(?:${BOX_KEYWORD}|object)$`);
const ADDED_MEMBER = new RegExp(`^(?<owner>${QUOTED}|[${LETTERS}.$]+) : (?<member>.+)$`, 's');
const SET_SEPARATOR = /^set (?:namespace)?separator (?<separator>\S+)$/i;
const ALLOW_MIXING = /^allow_?mixing$/i;
const PICTURE_ONLY = /^(?:url (?:of |for )?\S+ (?:is )?\[\[|constraint on links)/i;
const TO_ASSOCIATION_CLASS: Meaning = { kind: 'association', arrowheads: 'none', isToAssociationClass: true };

export class ClassReader implements Reader {
  readonly advice = 'Write a class as "class Name {", a link as "A --> B : label", and a remark after an apostrophe.';
  private readonly boxes = new Boxes();
  private readonly connections: Connection[] = [];
  private latest: Box | undefined;
  private allowsMixing = false;

  read(statement: Statement): boolean {
    if (statement.code === '}') return this.boxes.leave();
    return (
      this.readAddedMember(statement) ||
      this.readNote(statement) ||
      this.readLink(statement) ||
      this.readGrouping(statement) ||
      this.readDeclaration(statement) ||
      this.readOption(statement)
    );
  }

  finish(base: DiagramBase): Reading {
    return assemble(this.boxes.all, this.connections, base);
  }

  private readGrouping(statement: Statement): boolean {
    const grouping = groupingOf(statement.code);
    if (!grouping) return false;
    const { id = `unnamed ${this.boxes.all.length}`, display = grouping.id ? undefined : '' } = grouping;
    const group = grouping.isLayoutOnly ? this.boxes.current : this.boxes.declared(id, statement);
    group.sort = 'package';
    if (display !== undefined && !grouping.isLayoutOnly) group.text = plainLine(display);
    if (!grouping.isEmpty) this.boxes.enter(group, statement);
    return true;
  }

  private readDeclaration(statement: Statement): boolean {
    const declaration = declarationOf(statement.code, this.allowsMixing);
    if (!declaration) return false;
    const box = this.boxes.declared(declaration.id, statement);
    box.sort = CLASS_KEYWORD.test(declaration.keyword) ? 'class' : 'other';
    if (box.declarations.push(declaration) === 1) box.place = placeOf(statement);
    for (const line of statement.body ?? []) box.members.push(line);
    const inherit = (name: string, kind: 'inheritance' | 'realization'): void => {
      const supertype = this.boxes.declared(name, statement);
      this.connections.push({ statement, from: { box }, to: { box: supertype }, meaning: { kind } });
    };
    for (const name of declaration.extends) inherit(name, 'inheritance');
    for (const name of declaration.implements) inherit(name, 'realization');
    this.latest = box;
    return true;
  }

  private readAddedMember(statement: Statement): boolean {
    const { owner, member } = ADDED_MEMBER.exec(statement.code)?.groups ?? {};
    if (!owner || !member) return false;
    this.contact(unquoted(owner), statement).box.members.push({ ...statement, code: member });
    return true;
  }

  private readLink(statement: Statement): boolean {
    const link = linkOf(statement.code);
    if (!link) return false;
    const [left = [], right = []] = [link.left, link.right].map(({ names }) =>
      names.map((name) => this.contact(name, statement)),
    );
    // An association class, `(A, B) .. C`, is joined to each of the two classes in some direction.
    const { meaning, isReversed } =
      left.length + right.length > 2
        ? { meaning: TO_ASSOCIATION_CLASS, isReversed: right.length > 1 }
        : meaningOf(link);
    for (const from of isReversed ? right : left) {
      for (const to of isReversed ? left : right) {
        this.connections.push({ statement, from, to, meaning, isHidden: link.isHidden });
      }
    }
    return true;
  }

  private readNote(statement: Statement): boolean {
    const head = noteHeadOf(statement.code);
    if (!head) return false;
    const text = textOf(statement, head.text);
    const [target] = head.targets;
    if (head.id) Object.assign(this.boxes.declared(head.id, statement), { sort: 'note', text });
    else if (!head.isOnLink) {
      const box = target === undefined ? this.latest : this.boxes.mentioned(target, statement);
      box?.notes.push({ text, member: head.member });
    }
    return true;
  }

  private readOption({ code }: Statement): boolean {
    const separator = SET_SEPARATOR.exec(code)?.groups?.separator;
    if (separator) this.boxes.separator = /^(?:none|null)$/i.test(separator) ? undefined : separator;
    this.allowsMixing ||= ALLOW_MIXING.test(code);
    return separator !== undefined || PICTURE_ONLY.test(code);
  }

  /** A name may go on to a member, as in `Order::total`. */
  private contact(name: string, statement: Statement): Contact {
    const port = this.boxes.separator === '::' || this.boxes.has(name) ? -1 : name.lastIndexOf('::');
    const count = this.boxes.all.length;
    const box = this.boxes.mentioned(port > 0 ? name.slice(0, port) : name, statement);
    if (this.boxes.all.length > count) this.latest = box;
    return { box, member: port > 0 ? name.slice(port + 2) : undefined };
  }
}
