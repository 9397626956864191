import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE, PACKAGE_ROOT } from '../../files/package.js';
import type { FileSet } from '../../files/write.js';
import { preparePackage, tarballOf } from './own-package.js';

const TARBALL = `vendor/${PACKAGE.name}-${PACKAGE.version}.tgz`;

/** The parts of the package that a course has its own copy of, to change as its lecturer likes. */
const COPIED = /^(iterations\/|diagrams\/|docs\/|LICENSE$)/;

/** The templates go by other names, because npm leaves dotfiles out of a package, and a `.ts` file would be built. */
const TEMPLATES = {
  'README.md': 'readme.md',
  'workbook.js': 'workbook.js',
  'vitest.config.js': 'vitest-config.js',
  '.gitignore': 'gitignore.txt',
  '.gitattributes': 'gitattributes.txt',
  '.npmrc': 'npmrc.txt',
};

/** What the chapters and a student's code import, and what an editor needs to check them. */
const LIBRARIES = ['@types/node', 'fast-check', 'pure-rand', 'string-width', 'typescript', 'vitest'];

/** Everything in a new course folder. The tool itself is there as a tarball, so that no registry need have it. */
export async function courseFiles(): Promise<FileSet> {
  const packaged = preparePackage();
  const copies = packaged.filter((name) => COPIED.test(name));
  return new Map<string, string | Uint8Array>([
    ...copies.map((name) => [name, readFileSync(join(PACKAGE_ROOT, name))] as const),
    ...Object.entries(TEMPLATES).map(([name, template]) => [name, readTemplate(template)] as const),
    ['package.json', `${JSON.stringify(coursePackage(), undefined, 2)}\n`],
    [TARBALL, await tarballOf(packaged)],
  ]);
}

function readTemplate(name: string): Buffer {
  return readFileSync(new URL(`templates/${name}`, import.meta.url));
}

function coursePackage(): object {
  const commands = Object.entries(PACKAGE.scripts).filter(([, script]) => script.startsWith('node workbook'));
  const libraries = LIBRARIES.map((name) => [name, PACKAGE.dependencies[name]]);
  return {
    name: 'design-course',
    private: true,
    type: 'module',
    engines: PACKAGE.engines,
    scripts: { ...Object.fromEntries(commands), test: 'vitest run' },
    dependencies: { ...Object.fromEntries(libraries), [PACKAGE.name]: `file:${TARBALL}` },
    allowScripts: PACKAGE.allowScripts,
  };
}
