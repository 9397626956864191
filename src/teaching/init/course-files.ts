import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { IS_CHECKOUT, PACKAGE, PACKAGE_ROOT } from '../../files/package.js';
import { exists, isInside, portablePath } from '../../files/paths.js';
import { filesUnder, readBytes, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';

const TARBALL = `vendor/${PACKAGE.name}-${PACKAGE.version}.tgz`;

/** The parts of the package that a course has its own copy of, to change as its lecturer likes. */
const CONTENT = /^(iterations|diagrams|docs)\//;
const COPIED = /^(\.vscode\/|LICENSE$)/;

/** The templates go by other names, because npm leaves dotfiles out of a package, and a `.ts` file would be built. */
const TEMPLATES = {
  'README.md': 'readme.md',
  'workbook.js': 'workbook.js',
  'vitest.config.js': 'vitest-config.js',
  '.gitignore': 'gitignore.txt',
  '.gitattributes': 'gitattributes.txt',
  '.npmrc': 'npmrc.txt',
};

/** What the chapters and a student's code import, what runs a script, and what an editor needs to check them. */
const LIBRARIES = ['@types/node', 'fast-check', 'pure-rand', 'string-width', 'tsx', 'typescript', 'vitest'];

/** The time that npm gives every packed file, so that the same files make the same archive. */
const PACKED_AT = new Date('1985-10-26T08:15:00Z');

/** Everything in a new course folder. The tool itself is there as a tarball, so that no registry need have it. */
export async function courseFiles(): Promise<FileSet> {
  const packaged = preparePackage();
  if (!packaged.some((name) => CONTENT.test(name))) {
    const fix = 'Make a course from a whole copy of the workbook.';
    throw new InputError("This copy came with a handout, so the chapters' answers are withheld from it.", fix);
  }
  return filesAround(packaged, coursePackage());
}

/** What makes a folder of chapters into a course like the one at `root`, with a tool that has no chapters inside it. */
export async function toolFilesFor(root: string): Promise<FileSet> {
  const [settings, readme] = [join(root, 'package.json'), join(root, 'README.md')];
  const { name, dependencies } = exists(settings) ? JSON.parse(readText(settings)) : {};
  // The checkout's own README and packages are the tool's, and not a course's.
  const isLecturers = name !== PACKAGE.name;
  const tool = preparePackage().filter((each) => !CONTENT.test(each));
  const files = await filesAround(tool, coursePackage(isLecturers ? dependencies : {}));
  return new Map([...files, ...(isLecturers && exists(readme) ? [['README.md', readBytes(readme)] as const] : [])]);
}

async function filesAround(packaged: readonly string[], settings: object): Promise<FileSet> {
  const copies = packaged.filter((name) => CONTENT.test(name) || COPIED.test(name));
  return new Map<string, string | Uint8Array>([
    ...copies.map((name) => [name, readFileSync(join(PACKAGE_ROOT, name))] as const),
    ...Object.entries(TEMPLATES).map(([name, template]) => [name, readTemplate(template)] as const),
    ['package.json', `${JSON.stringify(settings, undefined, 2)}\n`],
    [TARBALL, await tarballOf(packaged)],
  ]);
}

function readTemplate(name: string): Buffer {
  return readFileSync(new URL(`templates/${name}`, import.meta.url));
}

/** @param added The packages that a lecturer's own course has. */
function coursePackage(added: object = {}): object {
  const commands = Object.entries(PACKAGE.scripts).filter(([, script]) => script.startsWith('node workbook'));
  const libraries = LIBRARIES.map((name) => [name, PACKAGE.dependencies[name]]);
  return {
    name: 'design-course',
    private: true,
    type: 'module',
    engines: PACKAGE.engines,
    scripts: { ...Object.fromEntries(commands), test: 'vitest run' },
    dependencies: { ...Object.fromEntries(libraries), ...added, [PACKAGE.name]: `file:${TARBALL}` },
    allowScripts: PACKAGE.allowScripts,
  };
}

/** Builds the package if this is a checkout, and gives the paths of its files, by package.json's `files`. */
function preparePackage(): string[] {
  if (IS_CHECKOUT) execFileSync(process.execPath, [join(PACKAGE_ROOT, 'scripts', 'build.js')]);
  const leftOut = PACKAGE.files.filter(isExclusion).map((entry) => join(PACKAGE_ROOT, entry.slice(1)));
  return ['package.json', ...PACKAGE.files.filter((entry) => !isExclusion(entry))]
    .map((entry) => join(PACKAGE_ROOT, entry))
    .flatMap((path) => (statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : filesUnder(path)))
    .filter((file) => !leftOut.some((path) => isInside(path, file)))
    .map((file) => portablePath(PACKAGE_ROOT, file));
}

/** A `.tgz` of the package's files, which npm can install. */
async function tarballOf(files: readonly string[]): Promise<Buffer> {
  const options = { cwd: PACKAGE_ROOT, prefix: 'package', gzip: true, portable: true, follow: true, mtime: PACKED_AT };
  return create(options, [...files]).concat();
}

function isExclusion(entry: string): boolean {
  return entry.startsWith('!');
}
