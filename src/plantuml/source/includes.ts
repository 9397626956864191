import { dirname, resolve } from 'node:path';
import { exists, isInside, nearestFolderWith, realPath } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import type { SourceLine } from '../../model/diagram.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { placeOf, type Place } from '../../model/place.js';
import { blocksOf, linesOf } from './blocks.js';

export interface Included {
  /** The same for the same part of the same file, by whatever path it was reached. */
  readonly key: string;
  readonly lines: readonly SourceLine[];
}

const PROJECT_MARKERS = ['package.json', '.git'];
const WEB_ADDRESS = /^[a-z][a-z+.-]+:\/\//i;
const SUB_START = /^\s*!startsub\s+(?<name>\w+)/;
const SUB_END = /^\s*!endsub\b/;

/** Reads the files that one diagram file includes, from its own project and from nowhere else. */
export class Includes {
  private readonly lookedFor = new Set<string>();
  private readonly known = new Map<string, Included>();

  constructor(private readonly diagramFile: string) {}

  get files(): string[] {
    return [...this.lookedFor];
  }

  /** `target` is a path from the including file, with `!1`, `!id` or `!sub` after it to choose a part. */
  read(target: string, at: Place): Included {
    const request = `${dirname(at.file)}\0${target}`;
    const included = this.known.get(request) ?? this.load(target, at);
    this.known.set(request, included);
    return included;
  }

  private load(target: string, at: Place): Included {
    refuseRemote(target, at);
    const { name = target, part = '' } = /^(?<name>.+)!(?<part>\w+)$/.exec(target)?.groups ?? {};
    const path = resolve(dirname(at.file), name.replaceAll('\\', '/'));
    const realPath = this.locate(path, name, at);
    const lines = partOf(linesOf(textAt(path, name, at), path), part);
    if (lines) return { key: `${realPath}!${part}`, lines };
    throw new InputError(`"${name}" has no part "${part}".`, 'Check the name or number after the "!".', placeOf(at));
  }

  private locate(path: string, name: string, at: Place): string {
    const folder = dirname(resolve(this.diagramFile));
    const project = nearestFolderWith(folder, PROJECT_MARKERS) ?? folder;
    const isThere = isInside(project, path) && exists(path);
    if (!isInside(project, path) || (isThere && !isInside(realPath(project), realPath(path)))) {
      throw new InputError(
        `"${name}" lies outside this diagram's project, so it cannot be included.`,
        "Copy it into the project: the nearest folder with a package.json or .git, or else the diagram's own folder.",
        placeOf(at),
      );
    }
    this.lookedFor.add(path);
    if (isThere) return realPath(path);
    const fix = 'Check its spelling. The path starts from the folder of the file that includes it.';
    throw new InputError(`There is no file "${name}" to include.`, fix, placeOf(at));
  }
}

function refuseRemote(target: string, at: Place): void {
  if (WEB_ADDRESS.test(target)) {
    const fix = 'Save a copy beside the diagram, and include that.';
    throw new InputError(`"${target}" is a web address, and an include is never fetched.`, fix, placeOf(at));
  }
  if (target.startsWith('<')) {
    const fix = 'Remove the line, or save a copy of that file beside the diagram and include the copy.';
    throw new InputError(`${target} is in PlantUML's standard library, which is not installed.`, fix, placeOf(at));
  }
}

function textAt(path: string, name: string, at: Place): string {
  try {
    return readText(path, LIMITS.diagramBytes);
  } catch (error) {
    const cause = asInputError(error);
    throw cause ? new InputError(`"${name}" cannot be included. ${cause.message}`, cause.fix, placeOf(at)) : error;
  }
}

/** A file with diagrams in it gives the inside of one of them, and any other file gives all its lines. */
function partOf(lines: readonly SourceLine[], part: string): readonly SourceLine[] | undefined {
  const blocks = blocksOf(lines);
  for (const { slip } of blocks) if (slip) throw slip;
  if (part === '') return blocks[0]?.body ?? lines;
  const block = blocks.find(({ start }, index) => String(index) === part || start.text.includes(`(id=${part})`));
  return block?.body ?? subOf(lines, part);
}

function subOf(lines: readonly SourceLine[], name: string): SourceLine[] | undefined {
  let current: string | undefined;
  const inside = lines.filter(({ text }) => {
    current = SUB_END.test(text) ? undefined : (SUB_START.exec(text)?.groups?.name ?? current);
    return current === name;
  });
  return inside.length > 0 ? inside : undefined;
}
