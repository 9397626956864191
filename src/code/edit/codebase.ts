import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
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
  readonly #notUtf8 = new Set<string>();

  /** @param shownAs The folder that the draft is bound for, where that is not the one that it is read from. */
  constructor(folder: string, shownAs: string = folder) {
    this.folder = resolve(shownAs);
    for (const path of filesUnder(folder, TYPESCRIPT_FILE)) {
      const file = portablePath(folder, path);
      const { text, wasUtf8 } = textAsSaved(path);
      this.write(file, text);
      if (!wasUtf8) this.#notUtf8.add(file);
    }
    this.#changed.clear();
  }

  get files(): string[] {
    return [...this.#sources.keys()];
  }

  /** The text of each file that is new or was changed. */
  get changes(): Map<string, string> {
    return new Map([...this.#changed].map((file) => [file, this.source(file).text]));
  }

  /** The changed files that were in another encoding, and will be saved as UTF-8. */
  get reencoded(): string[] {
    return [...this.#changed].filter((file) => this.#notUtf8.has(file));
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

/** A file's text with its own line ends and byte order mark, so that it can be saved again just as it was. */
function textAsSaved(file: string): { text: string; wasUtf8: boolean } {
  const text = readText(file);
  const bytes = readFileSync(file);
  if (isPlainUtf8(bytes)) return { text: bytes.toString(), wasUtf8: true };
  return { text: bytes.includes('\r') ? text.replaceAll('\n', '\r\n') : text, wasUtf8: false };
}

export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}
