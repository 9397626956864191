import { dirname } from 'node:path';
import { closest } from 'fastest-levenshtein';
import picomatch from 'picomatch';
import { portablePath } from '../../files/paths.js';
import { type ClassDiagram, type Classifier, isGeneralization, simpleName } from '../../model/class-diagram.js';
import { pictureOf } from '../../model/forms.js';
import { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';

/** Each is a list of class names, of files or folders, or of globs for either. */
export interface Selection {
  readonly only?: readonly string[];
  readonly hide?: readonly string[];
  /** These classes, and those that a line joins to them. */
  readonly around?: readonly string[];
}

/**
 * Part of a class diagram, whose caption says how much is left out.
 * @param folders Those that a path may start from.
 * @throws InputError for a name that fits no class, and if no class is left.
 */
export function selectClasses(code: ClassDiagram, selection: Selection, folders: readonly string[]): ClassDiagram {
  // A literal, an alias or a module that is asked for by its very name is drawn, though no class leads to it.
  const asked = [...(selection.only ?? []), ...(selection.around ?? [])];
  const diagram = pictureOf(code, ({ name }) => asked.includes(name));
  const { classes, relations } = diagram;
  const [only, hide, around] = (['only', 'hide', 'around'] as const).map((flag) => {
    const patterns = selection[flag];
    return patterns && new Set(patterns.flatMap((pattern) => namesFitting(pattern, flag, classes, folders)));
  });
  const lines = relations.filter(({ from, to }) => around?.has(from) || around?.has(to));
  const near = around && new Set([...around, ...lines.flatMap(({ from, to }) => [from, to])]);
  const isWanted = (name: string): boolean =>
    around?.has(name) || ((only?.has(name) ?? true) && (near?.has(name) ?? true));
  const kept = new Set(classes.map(({ name }) => name).filter((name) => isWanted(name) && !hide?.has(name)));
  if (kept.size === classes.length) return diagram;
  if (kept.size === 0) throw new InputError('--hide leaves no class to draw.', 'Hide fewer classes.');

  // A supertype that has lost its box is still named in the heading.
  const withLostSupertypes = (box: Classifier): Classifier => {
    const lost = relations.filter((line) => line.from === box.name && isGeneralization(line) && !kept.has(line.to));
    return lost.length === 0
      ? box
      : { ...box, outsideSupertypes: [...(box.outsideSupertypes ?? []), ...lost.map(({ to }) => to)] };
  };
  const remark = `Left out: ${classes.length - kept.size} of ${counted(classes.length, 'class')}.`;
  return {
    ...diagram,
    caption: [diagram.caption, remark].filter(Boolean).join('\n'),
    classes: classes.filter(({ name }) => kept.has(name)).map(withLostSupertypes),
    relations: relations.filter(({ from, to }) => kept.has(from) && kept.has(to)),
  };
}

function namesFitting(
  pattern: string,
  flag: string,
  classes: readonly Classifier[],
  folders: readonly string[],
): string[] {
  const glob = pattern.replaceAll('\\', '/').replace(/(?<=.)\/$/, '');
  const [isName, isPath] = [picomatch(glob), picomatch([glob, `${glob}/**`], { dot: true })];
  const byName = classes.filter(({ name }) => isName(name) || isName(simpleName(name)));
  // A file is not searched for a class's name, so that `Order` does not bring in the rest of a folder named Order.
  const fitting =
    byName.length > 0
      ? byName
      : classes.filter(({ file }) => folders.some((folder) => isPath(portablePath(folder, file))));
  const [example] = classes;
  if (fitting.length > 0 || !example) return fitting.map(({ name }) => name);
  const nearest = closest(
    pattern,
    classes.map(({ name }) => name),
  );
  const path = portablePath(folders[0] ?? dirname(example.file), example.file);
  throw new InputError(
    `--${flag} ${pattern} fits no class, file or folder.`,
    `Name a class, such as ${nearest}, or a path, such as ${path}. Put a glob in quotes: "*${simpleName(nearest)}".`,
  );
}
