import { join, resolve } from 'node:path';
import type * as TS from 'typescript';
import { type SavedText, savedTextOf } from '../../files/encoding.js';
import { portablePath } from '../../files/paths.js';
import { filesUnder, readBytes, readText } from '../../files/read.js';
import { compile, type Compiled } from '../program/compile.js';
import { looseProject } from '../program/projects.js';
import { isTest, TYPESCRIPT_FILE } from '../program/source-files.js';
import { exportedName, namesDeclaredBy } from '../syntax/declarations.js';
import { parse, syntaxErrorsOf } from '../syntax/nodes.js';

/** Where a top-level name is declared. */
export interface Home {
  /** Its path within the folder. */
  readonly file: string;
  readonly node: TS.Statement;
  /** The name under which other files can import it, which may be `default`. */
  readonly exportedAs?: string;
}

/** The TypeScript files of a folder, as a draft in memory. Nothing here writes to the disk. */
export class Codebase {
  readonly folder: string;
  readonly #sources = new Map<string, TS.SourceFile>();
  readonly #filesByName = new Map<string, Set<string>>();
  readonly #spellings = new Map<string, string>();
  readonly #changed = new Set<string>();
  readonly #saved = new Map<string, SavedText>();

  /** @param shownAs The folder that the draft is bound for, where that is not the one that it is read from. */
  constructor(folder: string, shownAs: string = folder) {
    this.folder = resolve(shownAs);
    for (const path of filesUnder(folder, TYPESCRIPT_FILE)) {
      const file = portablePath(folder, path);
      readText(path); // It refuses a file that is too large, or is no text.
      const saved = savedTextOf(readBytes(path));
      this.write(file, saved.text);
      this.#saved.set(file, saved);
    }
    this.#changed.clear();
  }

  get files(): string[] {
    return [...this.#sources.keys()];
  }

  /** Each file that is new or was changed. One that was not UTF-8 comes as bytes, in the encoding that it had. */
  get changes(): Map<string, string | Uint8Array> {
    return new Map([...this.#changed].map((file) => [file, encoded(this.source(file).text, this.#saved.get(file))]));
  }

  has(file: string): boolean {
    return this.#sources.has(file);
  }

  /** On Windows and macOS, `order.ts` is the same file as an `Order.ts` that is already there. */
  spellingOf(file: string): string {
    return this.#spellings.get(file.toLowerCase()) ?? file;
  }

  /** A file's syntax. One that does not exist yet is empty. */
  source(file: string): TS.SourceFile {
    return this.#sources.get(file) ?? parse(join(this.folder, file), '');
  }

  /** Where a file does not parse, nobody can tell what it holds or where a member would go. */
  isBroken(file: string): boolean {
    return syntaxErrorsOf(this.source(file)).length > 0;
  }

  write(file: string, text: string): void {
    const source = parse(join(this.folder, file), text);
    this.#sources.set(file, source);
    this.#spellings.set(file.toLowerCase(), file);
    this.#changed.add(file);
    for (const name of isTest(file) ? [] : source.statements.flatMap(namesDeclaredBy)) {
      this.#filesByName.set(name, (this.#filesByName.get(name) ?? new Set<string>()).add(file));
    }
  }

  /** The declaration of a name in one file, or else in any file, an exported one first. */
  homeOf(name: string, within?: string): Home | undefined {
    const files = within === undefined ? [...(this.#filesByName.get(name) ?? [])] : [within];
    const homes = files.flatMap((file) => {
      const node = this.source(file).statements.find((statement) => namesDeclaredBy(statement).includes(name));
      return node ? [{ file, node, exportedAs: exportedName(name, node) }] : [];
    });
    return homes.find(({ exportedAs }) => exportedAs) ?? homes[0];
  }

  compile(): Compiled {
    const drafts = new Map([...this.#sources].map(([file, { text }]) => [join(this.folder, file), text]));
    // With no file at all, the compiler would not even load the language's own types.
    if (this.files.every(isTest)) drafts.set(join(this.folder, 'nothing.ts'), 'export {};');
    const roots = [...drafts.keys()].filter((file) => !isTest(portablePath(this.folder, file)));
    return compile(looseProject(roots, this.folder), this.folder, drafts);
  }
}

/** A letter that the file's encoding lacks is written as an escape, which TypeScript allows in a name too. */
function encoded(text: string, saved: SavedText | undefined): string | Uint8Array {
  if (!saved) return text;
  const escapedIfLacking = (letter: string): string => {
    try {
      saved.encode(letter);
      return letter;
    } catch {
      return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
    }
  };
  return saved.encode(text.replace(/\P{ASCII}/gu, escapedIfLacking));
}
