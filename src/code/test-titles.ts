import type * as TS from 'typescript';
import { type Import, importsOf } from './syntax/declarations.js';
import { descendants, parse } from './syntax/nodes.js';
import { ts } from './typescript.js';

/** What a file of tests says of itself, without being run. */
export interface TestOutline {
  /** Each title, cut at the places where values are put in, as `test.each` does. */
  readonly titles: readonly (readonly string[])[];
  /** For each of those, the names in its body, which tell a copy however it is laid out. */
  readonly bodies: readonly string[];
  /** Each name that it imports, and the path that it comes from. */
  readonly imports: readonly Pick<Import, 'name' | 'from'>[];
}

const TEST_CALL = /^(test|it)\b/;
const PLACEHOLDER = /%[a-z#$]|\$[\w.]+/;

export function testOutlineOf(file: string, text: string): TestOutline {
  const source = parse(file, text);
  const tests = descendants(source, ts.isCallExpression)
    .filter(({ expression, arguments: values }) => values.length > 1 && TEST_CALL.test(expression.getText()))
    .map(({ arguments: [title, ...rest] }) => ({
      parts: partsOf(title).flatMap((part) => part.split(PLACEHOLDER)),
      body: rest.flatMap((each) => descendants(each, ts.isIdentifier).map(({ text: name }) => name)).join(' '),
    }))
    .filter(({ parts }) => parts.join('').trim() !== '');
  return {
    titles: tests.map(({ parts }) => parts),
    bodies: tests.map(({ body }) => body),
    imports: importsOf(source).map(({ name, from }) => ({ name, from })),
  };
}

function partsOf(title: TS.Expression | undefined): string[] {
  if (title && ts.isTemplateExpression(title)) {
    return [title.head.text, ...title.templateSpans.map(({ literal }) => literal.text)];
  }
  return title && ts.isStringLiteralLike(title) ? [title.text] : [];
}
