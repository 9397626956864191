/** @module-tag slow */
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import * as renderer from '../../src/render/renderer.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const ONE = 'monopoly-1-moves';
const WORK = `work/${ONE}`;

/** The first chapter, with the committed pictures, as a fresh clone has it. */
function clone() {
  const course = courseWith([ONE], {}, { withDiagrams: true });
  rmSync(course.path(`iterations/${ONE}/challenge`), { recursive: true });
  return course;
}

describe('diagrams', () => {
  test('in another folder, with another name, it draws the committed pictures to the byte', async () => {
    const course = clone();
    const committed = readFolder(course.path(`diagrams/${ONE}`));
    expect((await course.run('diagrams', '--force')).status).toBe(0);
    expect(readFolder(course.path(`diagrams/${ONE}`))).toEqual(committed);
  });

  test('--check finds a picture that is stale, edited or missing, and writes nothing', async () => {
    const course = clone();
    expect((await course.run('diagrams', '--check')).status).toBe(0);

    course.edit(`iterations/${ONE}/design/classes.puml`, /title .*/, 'title Another');
    course.edit(`diagrams/${ONE}/code-class.svg`, '>Board<', '>Bored<');
    rmSync(course.path(`diagrams/${ONE}/comparison-class.svg`));
    const before = readFolder(course.path('diagrams'));
    const { status, stdout } = await course.run('diagrams', '--check');
    expect(status).toBe(1);
    for (const name of ['design-classes.puml', 'code-class.svg', 'comparison-class.svg'])
      expect(stdout).toContain(name);
    expect(readFolder(course.path('diagrams'))).toEqual(before);
  });

  test('a syntax error gives its file and line, and the other diagrams are still drawn', async () => {
    const course = clone();
    await course.run('begin', '1');
    writeFileSync(course.path(`${WORK}/design/broken.puml`), '@startuml\nclass A\nA -> -> B\n@enduml\n');
    const { status, stderr } = await course.run('diagrams');
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${WORK}/design/broken.puml:3`)]);
    const drawn = readdirSync(course.path(`${WORK}/diagrams`));
    expect(drawn).toEqual(expect.arrayContaining(['design-classes.svg', 'code-class.svg', 'comparison-class.svg']));
    expect(drawn.filter((name) => name.startsWith('code-sequence'))).not.toEqual([]);
  });

  test("each kind of edit to a student's work shows at once, and only what changed is drawn again", async () => {
    const course = clone();
    const picture = (name: string) => course.read(`${WORK}/diagrams/${name}`);
    const redraw = async () => expect((await course.run('diagrams')).status).toBe(0);
    await course.run('begin', '1');
    writeFiles(course.root, {
      'style.iuml': 'class First\n',
      [`${WORK}/design/extra.puml`]: '@startuml\n!include ../../../style.iuml\n@enduml\n',
    });
    await redraw();
    const rendering = vi.spyOn(renderer, 'renderSvg');
    onTestFinished(() => rendering.mockRestore());

    course.edit(`${WORK}/code/die.ts`, 'roll()', 'toss()');
    await redraw();
    expect(picture('code-class.svg')).toContain('toss');

    course.edit('style.iuml', 'First', 'Second');
    await redraw();
    expect(picture('design-extra.svg')).toContain('Second');
    const drawnAgain = rendering.mock.calls.map(([{ file }]) => basename(file));
    expect(drawnAgain).toContain('extra.puml');
    expect(drawnAgain).not.toContain('creation.puml');

    // A picture that the student has edited is kept, and that of a diagram that is gone is not.
    course.edit(`${WORK}/diagrams/code-class.puml`, '@enduml', 'class Mine\n@enduml');
    rmSync(course.path(`${WORK}/design/extra.puml`));
    await redraw();
    expect(picture('yours-code-class.puml')).toContain('class Mine');
    expect(picture('code-class.puml')).not.toContain('class Mine');
    expect(existsSync(course.path(`${WORK}/diagrams/design-extra.svg`))).toBe(false);
  });
});
