// The bodies that a handout must not hold, for a last search of all that goes into it.
import { TYPESCRIPT_FILE } from '../../code/program/source-files.js';
import { subjectOf } from '../../code/syntax/names.js';
import { parse } from '../../code/syntax/nodes.js';
import { writtenBodiesIn } from '../../code/syntax/shapes.js';
import { type Chapter, partOf } from '../../course/chapter.js';
import { decode } from '../../files/encoding.js';
import { readFolder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';

/** Shorter bodies than this, such as `return this.name;`, turn up anywhere by chance. */
const SHORTEST_BODY = 40;

export class Answers {
  /** What each body belongs to, by its text without spaces. */
  private readonly subjects: ReadonlyMap<string, string>;

  /** @param chapters Those that the handout has. What they give the student is no secret. */
  constructor(chapters: readonly Chapter[], withheld: readonly Chapter[]) {
    const solutionOf = (chapter: Chapter): FileSet => readFolder(partOf(chapter, 'solution'));
    const isOpen = (chapter: Chapter): boolean => !withheld.includes(chapter) || chapter.rules.code === 'given';
    const givenBy = (chapter: Chapter): FileSet =>
      new Map([...solutionOf(chapter)].filter(([name]) => isOpen(chapter) || chapter.given.includes(name)));
    const given = new Map(
      chapters.flatMap((chapter) => [givenBy(chapter), readFolder(partOf(chapter, 'starterCode'))]).flatMap(bodiesIn),
    );
    const all = withheld.flatMap((chapter) => [solutionOf(chapter), readFolder(partOf(chapter, 'alternative'))]);
    this.subjects = new Map(all.flatMap(bodiesIn).filter(([text]) => text.length >= SHORTEST_BODY && !given.has(text)));
  }

  /** The first method or function whose body is in some text, however that is laid out. */
  foundIn(text: string): string | undefined {
    const plain = withoutSpaces(text);
    return [...this.subjects].find(([body]) => plain.includes(body))?.[1];
  }
}

function bodiesIn(files: FileSet): [text: string, subject: string][] {
  return [...files]
    .filter(([name]) => TYPESCRIPT_FILE.test(name))
    .flatMap(([name, content]) => writtenBodiesIn(parse(name, decode(Buffer.from(content)))))
    .map((body) => [withoutSpaces(body.getText()).replace(/^\{|\}$/g, ''), subjectOf(body.parent)]);
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}
