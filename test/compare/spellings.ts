// Rewrites code in another spelling, line for line, so that it means what it did.
import MagicString from 'magic-string';
import { descendants, hasModifier, isStatic, parse } from '../../src/code/syntax/nodes.js';
import { ts } from '../../src/code/typescript.js';

type Texts = [string, string][];

const is = (node, ...words: string[]) => words.some((word) => hasModifier(node, ts.SyntaxKind[`${word}Keyword`]));
const modifierOf = (node, word: string) => node.modifiers?.find((each) => each.getText() === word);
const accessesIn = (node) => descendants(node, ts.isPropertyAccessExpression);
const fieldsOf = (box) => box.members.flatMap((each) => (ts.isConstructorDeclaration(each) ? each.parameters : each));

/** @param keep The names that something outside the code, such as a state reader, reaches in their present spelling. */
function rewriting(edit: (source, text: MagicString, all, keep: string[]) => void) {
  return (files: Texts, keep: string[] = []): Texts => {
    const sources = files.map(([name, text]) => parse(name, text));
    return sources.map((source, index) => {
      const text = new MagicString(source.text);
      edit(source, text, sources, keep);
      return [files[index][0], text.toString()];
    });
  };
}

/** Each private member that is only reached through a dot, and each such use of it. */
function privateMembers(source, keep: string[]) {
  return descendants(source, ts.isClassDeclaration).flatMap((box) => {
    const takenApart = descendants(box, ts.isBindingElement).map((each) => each.getText());
    return fieldsOf(box)
      .filter((member) => is(member, 'Private') && member.name && ![...keep, ...takenApart].includes(member.name.text))
      .map((member) => ({
        box,
        member,
        uses: accessesIn(box).filter(
          ({ name, expression }) =>
            name.text === member.name.text && ['this', box.name.text].includes(expression.getText()),
        ),
      }))
      .filter(
        ({ member, uses }) =>
          accessesIn(box).filter(({ name }) => name.text === member.name.text).length === uses.length,
      );
  });
}

function hidingBy(prefix: string) {
  return rewriting((source, text, _all, keep) => {
    for (const { box, member, uses } of privateMembers(source, keep)) {
      const name = prefix + member.name.text;
      for (const use of uses) text.overwrite(use.name.getStart(), use.name.end, name);
      if (!ts.isParameter(member)) {
        text.remove(modifierOf(member, 'private').getStart(), modifierOf(member, 'private').end);
        text.overwrite(member.name.getStart(), member.name.end, name);
        continue;
      }
      // A parameter property becomes a field, and is set as soon as `this` may be used.
      const { body } = member.parent;
      const superCall = body.statements.find((each) => each.getText().startsWith('super('));
      const type = member.type ? `: ${member.type.getText()}` : ` = ${member.initializer.getText()}`;
      text.remove(member.getStart(), member.name.getStart());
      text.appendLeft(
        box.members.pos,
        ` ${is(member, 'Readonly') ? 'readonly ' : ''}${name}${member.questionToken ? '?' : ''}${type};`,
      );
      text.appendLeft(superCall?.end ?? body.getStart() + 1, ` this.${name} = ${member.name.text};`);
    }
  });
}

/** A method stays one if `super` reaches it, or a subclass overrides it, or a field's first value calls it. */
const arrowFields = rewriting((source, text, all) => {
  const methods = all.flatMap((each) => descendants(each, ts.isMethodDeclaration));
  const fixed = all
    .flatMap(accessesIn)
    .filter((use) => use.expression.getText() === 'super' || ts.findAncestor(use, ts.isPropertyDeclaration))
    .map(({ name }) => name.text);
  for (const method of methods.filter((each) => each.getSourceFile() === source && ts.isClassLike(each.parent))) {
    const name = method.name.getText();
    if (!method.body || method.asteriskToken || isStatic(method) || fixed.includes(name)) continue;
    if (!is(method, 'Override') && methods.some((other) => other.name.getText() === name && is(other, 'Override')))
      continue;
    text.appendLeft(method.name.end, ' = ').appendLeft(method.body.getStart(), '=> ').appendLeft(method.end, ';');
  }
});

const namedConstants = rewriting((source, text) => {
  const numbers = descendants(source, ts.isNumericLiteral).filter((each) => !ts.findAncestor(each, ts.isTypeNode));
  const nameOf = (value: string) => `NUMBER_${value.replace('.', '_')}`;
  for (const each of numbers) text.overwrite(each.getStart(), each.end, nameOf(each.text));
  text.prepend(
    [...new Set(numbers.map((each) => each.text))].map((value) => `const ${nameOf(value)} = ${value}; `).join(''),
  );
});

/** A private list of objects that starts empty, only grows, and is otherwise read as a whole. A set keeps its order. */
const sets = rewriting((source, text, _all, keep) => {
  for (const { member, uses } of privateMembers(source, keep)) {
    const [, item] = /^([A-Z]\w*)\[\]$/.exec(member.type?.getText() ?? '') ?? [];
    const verbOf = ({ parent }) =>
      ts.isPropertyAccessExpression(parent) ? parent.name.text : parent.operatorToken?.getText();
    const isChanged = (use) => ['=', 'shift', 'pop', 'splice', 'unshift', 'sort'].includes(verbOf(use));
    if (!item || member.initializer?.getText() !== '[]' || uses.some(isChanged)) continue;
    text.overwrite(member.type.getStart(), member.initializer.end, `Set<${item}> = new Set()`);
    for (const use of uses) {
      if (verbOf(use) === 'push') text.overwrite(use.parent.name.getStart(), use.parent.end, 'add');
      else text.appendRight(use.getStart(), 'Array.from(').appendLeft(use.end, ')');
    }
  }
});

export const SPELLINGS = {
  '#private': hidingBy('#'),
  _private: hidingBy('_'),
  'arrow fields': arrowFields,
  'named constants': namedConstants,
  sets,
};
