// A search for answers that shares no code with the one that `handout` makes.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { filesUnder } from '../../src/files/read.js';

const squeezed = (text: string) => text.replace(/\s+/g, '');

function bodiesIn(file: string) {
  const bodies: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isFunctionLike(node) && 'body' in node && node.body && ts.isBlock(node.body))
      bodies.push(squeezed(node.body.getText()).slice(1, -1));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return bodies.filter((body) => body.length >= 40);
}

/** The bodies of a course's solutions and second answers, but for those that `begin` hands to the student. */
export function secretBodiesOf(course: string) {
  const [secret, given] = [new Set<string>(), new Set<string>()];
  const iterations = join(course, 'iterations');
  for (const file of filesUnder(iterations, /\.ts$/).filter((each) => basename(dirname(each)) === 'solution')) {
    const chapter = join(iterations, relative(iterations, file).split(sep)[0]);
    const { start, given: names = [] } = JSON.parse(readFileSync(join(chapter, 'chapter.json'), 'utf8'));
    const isFacadeToWrite = basename(file) === 'main.ts' && !existsSync(join(chapter, 'stubs/main.ts'));
    const isOwn = dirname(dirname(file)) === chapter;
    const isGiven = isOwn && (start === 'mend' || (names.includes(basename(file)) && !isFacadeToWrite));
    for (const body of bodiesIn(file)) (isGiven ? given : secret).add(body);
  }
  return [...secret].filter((body) => !given.has(body));
}

/** Each file that has one of the bodies, as code or as the text of a page or a picture. */
export function filesWith(bodies: string[], files: Iterable<readonly [string, Uint8Array]>) {
  const asText = (markup: string) =>
    markup
      .replace(/<[^>]*>/g, '')
      .replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"' })[name] ?? "'");
  return [...files].flatMap(([name, content]) => {
    const raw = Buffer.from(content).toString();
    const text = squeezed(/\.(html|svg)$/.test(name) ? asText(raw) : raw);
    return bodies.some((body) => text.includes(body)) ? [name] : [];
  });
}
