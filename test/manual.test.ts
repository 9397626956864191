import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { portablePath } from '../src/files/paths.js';
import { filesUnder, readText } from '../src/files/read.js';
import { LIMITS } from '../src/model/limits.js';
import { ROOT } from './support/binary.js';
import { courseWith } from './support/course.js';
import { workbook } from './support/workbook.js';

const PAGES = [
  join(ROOT, 'README.md'),
  join(ROOT, 'CHANGELOG.md'),
  ...['docs', 'iterations'].flatMap((name) => filesUnder(join(ROOT, name), /\.md$/)),
];
const FLAG = /--[a-z][a-z-]*/g;

function tokensOf(page: string, ...types: string[]) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readText(page)), (token) => void (types.includes(token.type) && tokens.push(token)));
  return tokens;
}

function anchorsOf(page: string) {
  return tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w\s-]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link and picture in the manual and the lessons leads somewhere', () => {
  const links = PAGES.flatMap((page) => tokensOf(page, 'link', 'image').map(({ href }) => ({ page, href })));
  const broken = links.filter(({ page, href }) => {
    const [path, anchor] = href.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !href.startsWith('https:') && (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)));
  });
  expect(links).not.toEqual([]);
  expect(broken.map(({ page, href }) => `${portablePath(ROOT, page)}: ${href}`)).toEqual([]);
});

test('the contents of the manual list every page', () => {
  const listed = tokensOf(join(ROOT, 'docs', 'README.md'), 'link').map(({ href }) => href);
  const pages = filesUnder(join(ROOT, 'docs'), /\.md$/, ['api']).map((file) => basename(file));
  expect([...listed, 'README.md'].sort()).toEqual(pages.sort());
});

test('the commands and flags that the pages mention are those that the binary has', async () => {
  const commands = [...(await workbook(['--help'])).stdout.matchAll(/^ {2}(?!help)([a-z][a-z-]*) /gm)].map(
    ([, name]) => name,
  );
  const flags = new Map<string, string[]>();
  for (const name of commands) flags.set(name, (await workbook([name, '--help'])).stdout.match(FLAG)!);

  const reference = readText(join(ROOT, 'docs', 'commands.md'));
  const offered = [...commands.map((name) => `\`${name}`), ...[...flags.values()].flat()];
  expect(offered.filter((word) => !reference.includes(word))).toEqual([]);

  const typed = PAGES.flatMap((page) => [
    ...readText(page).matchAll(/(?:node|npx) workbook ([a-z][a-z-]*)([^`#\n]*)/g),
  ]);
  // The flags after `play` are the chapter's own.
  const unknown = typed.filter(
    ([, name, rest]) =>
      name !== 'play' && ![...(rest.match(FLAG) ?? []), '--help'].every((flag) => flags.get(name)?.includes(flag)),
  );
  expect(unknown.map(([line]) => line)).toEqual([]);
});

test("the manual's commands for any project run, and its finding is what the tool prints", async () => {
  const page = readText(join(ROOT, 'docs', 'commands.md'));
  const course = courseWith(['monopoly-1-moves']);
  const commands = [...page.matchAll(/^node workbook (.*)$/gm)].map(([, line]) => line.split(' '));
  expect(commands).toHaveLength(3);
  for (const args of commands) expect(await course.run(...args)).toMatchObject({ status: 0 });

  await course.run('begin', '1');
  const work = 'work/monopoly-1-moves';
  course.edit(`${work}/code/player.ts`, 'takeTurn()', 'takeTrun()');
  const { stdout } = await course.run('compare', `${work}/design/classes.puml`, `${work}/code`);
  expect(stdout).toContain(/```text\n([^`]+)```/.exec(page)![1]);
});

test('the page of limits gives each its own figure', () => {
  const words = {
    diagramBytes: 'A diagram file',
    lineLength: 'A line of a diagram',
    nesting: 'Packages, fragments',
    includeDepth: 'Includes',
    sourceBytes: 'A TypeScript file',
    testCalls: 'Calls of an acceptance test',
    traceCalls: 'Calls recorded',
    traceChanges: 'Changes to fields',
    traceItems: 'Items or fields',
    matchingSteps: 'Calls tried',
    runSeconds: 'Waiting',
    stepsASecond: 'Steps',
    loopPasses: 'Passes of one loop',
    runMegabytes: "A run's memory",
    mutations: 'Planted faults',
    outputBytes: 'What one run prints',
    autograderSeconds: 'The same in the',
    renderSeconds: 'Laying out',
    workFiles: 'Files of work',
    workBytes: 'The size of those files',
    zipBytes: 'The zips of one hand-in',
    zipEntries: 'Entries in a zip',
    zipDepth: 'Zips inside',
    handInSeconds: 'Marking one',
  };
  const rows = [...readText(join(ROOT, 'docs', 'limits.md')).matchAll(/^\| (.*) \| ([\d,]+)[^|]*\|$/gm)];
  const nameOf = (row: string) => Object.keys(words).find((name) => row.startsWith(words[name])) ?? row;
  expect(Object.fromEntries(rows.map(([, row, figure]) => [nameOf(row), Number(figure.replaceAll(',', ''))]))).toEqual(
    LIMITS,
  );
});
