// Each test builds on the folders that the ones before it made, because installing is slow.
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { digest } from '../../src/files/digest.js';
import { PACKAGE } from '../../src/files/package.js';
import { readFolder } from '../../src/files/read.js';
import { writeFiles } from '../support/folder.js';
import { exampleFilesIn } from '../support/manual.js';
import { commitAll, copyCheckout, terminalIn } from './rehearsal.js';

const TOP = realpathSync(mkdtempSync(join(tmpdir(), 'wörk book-')));
const CHECKOUT = join(TOP, 'checkout');
const TARBALL = join(TOP, `${PACKAGE.name}-${PACKAGE.version}.tgz`);

beforeAll(() => copyCheckout(CHECKOUT));
afterAll(() => rmSync(TOP, { recursive: true, force: true }));

/** The fingerprint of each file of the package that is installed in a folder. */
function installedIn(folder: string) {
  const files = [...readFolder(join(TOP, folder, 'node_modules', PACKAGE.name))];
  return Object.fromEntries(files.map(([name, content]) => [name, digest(content)]));
}

describe('a checkout', () => {
  const { install, npm } = terminalIn(CHECKOUT);

  test('works with install scripts switched off', async () => {
    await install('--ignore-scripts');
    expect(existsSync(join(CHECKOUT, 'dist'))).toBe(false);
    expect((await npm('start')).stdout).toContain('npm run begin 1');
  });

  test('installs with no warning, and changes no tracked file', async () => {
    expect((await install()).stderr).not.toContain('warn');
    expect((await terminalIn(CHECKOUT).git('status', '--porcelain')).stdout).toBe('');
  });

  test('packs what is built, without its tests or what is left of deleted sources', async () => {
    writeFiles(CHECKOUT, { 'dist/deleted/old.js': '', 'docs/api/index.html': '', 'diagrams/site/page.html': '' });
    const [{ files }] = JSON.parse((await npm('pack', '--json', '--pack-destination', TOP)).stdout);
    const names = files.map(({ path }) => path);
    expect(names).toEqual(expect.arrayContaining(['dist/cli/main.js', 'dist/api/index.d.ts', 'docs/lecturers.md']));
    expect(names.filter((name) => /^(test|dist\/deleted|docs\/api|diagrams\/site)\//.test(name))).toEqual([]);
  });
});

const GIT_URL = `git+${pathToFileURL(CHECKOUT).href}`;

describe.each([
  ['a tarball', [TARBALL]],
  ['a git URL', ['--allow-git=root', GIT_URL]],
])('installed from %s', (way, source) => {
  const project = join(TOP, way);
  const { install, npx } = terminalIn(project);

  beforeAll(async () => {
    writeFiles(project, { 'package.json': '{ "type": "module" }', ...exampleFilesIn('api.md') });
    await install('--save-dev', ...source);
  });

  test('the binary draws, traces, compares, reviews and makes a course', async () => {
    const workbook = async (...args: string[]) => (await npx('workbook', ...args)).stdout;
    expect(await workbook('draw', 'src')).toMatch(/<svg[^]*Member/);
    expect(await workbook('trace', 'test/scenario.ts', '--format', 'puml')).toContain('lend()');
    expect(await workbook('compare', 'design', 'src', '--run', 'test/scenario.ts', '--strict')).toContain('agree.');
    expect(await workbook('review', 'design')).toContain('Reviewed 2 diagrams: nothing to fix.');
    expect(await workbook('init', `../course from ${way}`)).toContain('Made a course');
  });
});

describe('installed with no script having built it', () => {
  const project = join(TOP, 'unbuilt');
  const { install, npx } = terminalIn(project);
  const unbuild = () => rmSync(join(project, 'node_modules', PACKAGE.name, 'dist'), { recursive: true, force: true });

  beforeAll(async () => {
    const tsconfig = {
      compilerOptions: { module: 'nodenext', strict: true, noEmit: true, types: ['node'], skipLibCheck: true },
    };
    writeFiles(project, {
      'package.json': '{ "type": "module" }',
      'tsconfig.json': JSON.stringify(tsconfig),
      ...exampleFilesIn('api.md'),
    });
    await install('--save-dev', TARBALL);
  });

  test('it has types, and its API builds it, from several test files at once', async () => {
    unbuild();
    await npx('tsc');
    expect((await npx('vitest', 'run')).stdout).toMatch(/Tests +3 passed/);
  });

  test('its binary builds it', async () => {
    unbuild();
    expect((await npx('workbook', 'trace', 'test/scenario.ts', '--format', 'puml')).stdout).toContain('lend()');
  });
});

describe('the installed package', () => {
  const { npx, tryNpm } = terminalIn(join(TOP, 'a tarball'));

  test('is the same whichever way it came, so what follows holds for both', () => {
    expect(installedIn('a git URL')).toEqual(installedIn('a tarball'));
  });

  test.each(['forks', 'threads'])("runs the manual's example in Vitest's %s", async (pool) => {
    expect((await npx('vitest', 'run', '--pool', pool)).stdout).toMatch(/Tests +3 passed/);
  });

  test("has types that accept the manual's example, and refuse a mistake", async () => {
    const compilerOptions = { module: 'nodenext', strict: true, noEmit: true, types: ['node'] };
    writeFiles(join(TOP, 'a tarball'), {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'mistake.ts': `import { readCode } from '${PACKAGE.name}';\n(await readCode('src')).diagram.clases;`,
    });
    const { stdout } = await tryNpm('exec', '--no', '--', 'tsc');
    expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^mistake\.ts.*'clases'.*'ClassDiagram'/)]);
  });
});

describe("a student's clone of a course", () => {
  const course = join(TOP, 'course from a git URL');
  const clone = join(TOP, 'clone');
  const { install, npm, npx, node, git, tryNpm, pipeToNpm } = terminalIn(clone);

  beforeAll(async () => {
    await terminalIn(course).install();
    await commitAll(course);
    await terminalIn(TOP).git('clone', course, clone);
    rmSync(course, { recursive: true });
  });

  test('installs the same package from its own folder, with no warning', async () => {
    expect((await install()).stderr).not.toContain('warn');
    expect(installedIn('clone')).toEqual(installedIn('a tarball'));
  });

  test('draws its diagrams, passes its tests and builds its API pages, and changes no tracked file', async () => {
    expect((await npm('run', 'diagrams')).stdout).toContain('diagrams/index.html');
    expect((await npm('test')).stdout).toMatch(/Tests +\d+ passed/);
    expect((await npm('run', 'docs')).stderr).toBe('');
    expect(readFileSync(join(clone, 'docs/api/workbook/functions/compare.html'), 'utf8')).toContain('Comparison');
    expect((await git('status', '--porcelain')).stdout).toBe('');
  });

  test('takes a student through a chapter', async () => {
    expect((await npm('start')).stdout).toContain('npm run begin 1');
    await npm('run', 'begin', '1');
    expect(await tryNpm('run', 'check')).toMatchObject({ status: 1, stdout: expect.stringContaining('npm run hint') });

    const work = join(clone, 'work', 'monopoly-1-moves');
    cpSync(join(clone, 'iterations', 'monopoly-1-moves', 'solution'), join(work, 'code'), { recursive: true });
    expect(JSON.parse((await node('workbook', 'check', '--json')).stdout)).toMatchObject({ passed: true });
    expect((await pipeToNpm('2\n', 'run', 'play')).stdout).toMatch(/Round 1\b/);
    await npx('tsc', '-p', work);
    await npx('tsc', '-p', 'iterations');
  });
});
