// What version 0.1.0 offered still works, and what it stored still opens. The fixtures were made by that version, and
// are never made again.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { describe, expect, test } from 'vitest';
import * as api from '../src/api/index.js';
import { readFolder } from '../src/files/read.js';
import { findChapter, openCourse } from '../src/workbook/chapter/course.js';
import { ROOT } from './support/binary.js';
import { courseWith } from './support/course.js';
import { workbook } from './support/workbook.js';

const offered = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/offered-by-0.1.0.json'), 'utf8'));
const MONOPOLY = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];
const CHAPTERS = [...MONOPOLY, 'bowling', 'space-invaders'];

/** Today's chapters, with a student's finished `work/` and a lecturer's own chapter, both from 0.1.0. */
function storedCourse() {
  const course = courseWith(CHAPTERS);
  extract({ file: join(ROOT, 'test/fixtures/stored-by-0.1.0.tar.gz'), cwd: course.root, sync: true });
  return course;
}

function fieldsIn(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => fieldsIn(item, path ? `${path}.${key}` : key));
}

describe('what 0.1.0 stored', () => {
  test.each([...CHAPTERS, '1-challenge', 'turnstile'])('finished work on %s passes, and is unchanged', async (name) => {
    const course = storedCourse();
    const before = readFolder(course.path('work'));
    const { status, next } = await course.check(name);
    expect({ status, next }).toEqual({ status: 0, next: undefined });
    expect(readFolder(course.path('work'))).toEqual(before);
  });

  test("a lecturer's own chapter is sound", async () => {
    const { status, stdout } = await storedCourse().run('verify', 'turnstile');
    expect(status, stdout).toBe(0);
  });

  test("its pictures are known as generated, keep their names, and are not set aside as the student's", async () => {
    const course = storedCourse();
    // The home page would judge all the other work too.
    for (const name of readdirSync(course.path('work')).filter((each) => each !== 'turnstile'))
      rmSync(course.path(`work/${name}`), { recursive: true });
    const names = () => [...readFolder(course.path('work/turnstile/diagrams')).keys()];
    const before = names();
    expect((await course.run('diagrams', 'turnstile', '--force')).status).toBe(0);
    expect(names()).toEqual(expect.arrayContaining(before));
    expect(names().filter((name) => name.startsWith('yours-'))).toEqual([]);
  });
});

describe('what 0.1.0 offered', () => {
  test.each(Object.entries<string[]>(offered.commands))('%s is a command, with its flags', async (name, flags) => {
    const { status, stdout } = await workbook([name, '--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: workbook ${name}`)]);
    expect(flags.filter((flag) => !stdout.includes(`  ${flag}`))).toEqual([]);
  });

  test.each(['', '-challenge'])('every part of a name that picked one chapter%s still picks it', (ending) => {
    const course = openCourse(ROOT);
    const names = ending ? MONOPOLY : CHAPTERS;
    const partsOf = (name: string) =>
      [...name].flatMap((_, start) => [...name].map((_, end) => name.slice(start, end + 1)));
    for (const name of names) {
      const parts = partsOf(name).filter((part) => names.filter((each) => each.includes(part)).length === 1);
      expect(new Set(parts.map((part) => findChapter(course, part + ending).name))).toEqual(new Set([name + ending]));
    }
  });

  test('the API has its functions and types', () => {
    expect(Object.keys(api)).toEqual(expect.arrayContaining(offered.functions));
    const words = readFileSync(join(ROOT, 'src/api/index.ts'), 'utf8').match(/\w+/g);
    expect(words).toEqual(expect.arrayContaining(offered.types));
  });

  test.each(Object.entries<string[]>(offered.pictures))('the pictures of %s keep their names', (chapter, names) => {
    const files = names.flatMap((name) => [`${name}.puml`, `${name}.svg`]);
    expect([...readFolder(join(ROOT, 'diagrams', chapter)).keys()]).toEqual(expect.arrayContaining(files));
  });

  test.each(Object.entries<string[]>(offered.json))('%s has its fields', async (command, fields) => {
    const { stdout } = await storedCourse().run(...command.split(' '));
    expect(fieldsIn(JSON.parse(stdout))).toEqual(expect.arrayContaining(fields));
  });
});
