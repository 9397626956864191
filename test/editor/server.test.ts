import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { editorIn } from '../support/editor.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { inside } from '../support/hand-ins.js';
import { FINISHED, turnstileCourse } from '../support/turnstile.js';

const [CLASSES, PAY, STATES] = ['classes', 'pay', 'states'].map((name) => `work/turnstile/design/${name}.puml`);
const [BOX, TURNSTILE] = ['coin-box', 'turnstile'].map((name) => `work/turnstile/code/${name}.ts`);

async function opened(root?: string, options = {}) {
  const course = turnstileCourse();
  writeFiles(course.root, inside('work/turnstile', FINISHED));
  const editor = await editorIn(root ?? course.root, join(ROOT, 'workbook.js'), options);
  onTestFinished(() => {
    editor.close();
    expect(editor.errors).toEqual([]);
  });
  if (root) return editor;
  await editor.type(CLASSES, editor.textOf(CLASSES));
  expect((await editor.afterRuns()).stages.map(({ status }) => status)).toEqual(Array(6).fill('passed'));
  return editor;
}

const listed = (editor) => editor.problems().filter(({ severity }) => severity < 4);

test('one cause is one problem, on its word, and what needs a run follows a save', async () => {
  const editor = await opened();
  expect(editor.problems()).toEqual([]);
  await editor.edit(BOX, 'getCoins', 'getCions');
  await editor.save(BOX);
  expect(
    editor
      .problems()
      .map(({ at, severity }) => [at, severity])
      .sort(),
  ).toEqual([
    ['classes.puml getCoins', 4],
    ['coin-box.ts getCions', 1],
  ]);
  expect(listed(editor)[0].relatedInformation.map(({ location }) => editor.wordAt(location))).toEqual([
    'classes.puml getCoins',
  ]);

  await editor.edit(BOX, 'getCions', 'getCoins');
  await editor.edit(CLASSES, 'insertCoin', 'insertCion');
  expect(listed(editor)).toMatchObject([{ at: 'classes.puml insertCion' }]);
  await editor.edit(CLASSES, 'insertCion', 'insertCoin');
  await editor.edit(BOX, '+= 1', '+= 2');
  await editor.save(BOX);
  expect(listed(editor)).toMatchObject([{ message: expect.stringMatching(/^1 test fails.*expected 1, and got 2/) }]);

  await editor.edit(BOX, 'this.coins += 2;', "throw new Error('Not implemented');");
  await editor.save(BOX);
  expect(editor.problems()).toEqual([]);
});

test('a diagram has completion, definitions, references, hover and rename', async () => {
  const editor = await opened();
  const places = async (...asked) => (await editor.ask(...asked)).map(editor.wordAt).sort();
  expect(await places('definition', PAY, ': ad')).toEqual(['coin-box.ts add']);
  expect(await places('definition', BOX, '  ad')).toEqual(['classes.puml add']);
  expect(await places('references', TURNSTILE, 'box.ad')).toEqual(
    ['classes.puml', 'coin-box.ts', 'pay.puml', 'turnstile.ts'].map((file) => `${file} add`),
  );
  expect((await editor.ask('hover', PAY, ': ad')).contents.value).toBe('CoinBox.add() : void\n\nTakes one more coin.');

  const offered = async (name: string, line: string) => {
    const whole = editor.textOf(name);
    await editor.edit(name, '@enduml', `${line}\n@enduml`);
    const lines = await editor.ask('completion', name, `${whole.split('@enduml')[0]}${line}`);
    await editor.type(name, whole);
    return lines.map(({ label }) => label);
  };
  expect(await offered(CLASSES, 'Turnstile --> ')).toEqual(expect.arrayContaining(['CoinBox', 'Turnstile']));
  expect(await offered(PAY, 'turnstile -> box : ')).toEqual(['add', 'getCoins']);
  expect(await offered(STATES, 'locked --> ')).toEqual(['Locked', 'Unlocked']);
  expect(await offered(STATES, 'locked --> locked : push [')).toEqual(expect.arrayContaining(['state', 'box']));
  expect(await offered(STATES, 'locked --> locked : push [box.')).toEqual(['coins', 'getCoins']);

  await editor.apply(await editor.ask('rename', PAY, ': ad', { newName: 'take' }));
  await editor.apply(await editor.ask('rename', BOX, 'class Coin', { newName: 'Till' }));
  expect([editor.problems(), editor.textOf(TURNSTILE)]).toEqual([
    [],
    expect.stringMatching(/box: Till[^]*box\.take\(\)/),
  ]);
  await expect(editor.ask('rename', PAY, ': ta', { newName: 'getCoins' })).rejects.toThrow('has Till.getCoins already');
});

test('each quick fix settles its one difference', async () => {
  const editor = await opened();
  const files = [CLASSES, PAY, BOX, TURNSTILE];
  const before = files.map(editor.textOf);
  const cases = [
    [
      CLASSES,
      '+add()',
      '+add()\n  +empty() : int',
      '+emp',
      'Add the stub of CoinBox.empty to the code',
      BOX,
      /empty\(\): number/,
    ],
    [BOX, '  add()', '  empty(): void {}\n  add()', '  emp', 'Add empty() to the diagram', CLASSES, /\+empty\(\)\n\}/],
    [
      BOX,
      'private coins',
      'private next?: CoinBox;\n  private coins',
      'nex',
      'Add to the diagram',
      CLASSES,
      /CoinBox --> "0..1" CoinBox : next/,
    ],
    [CLASSES, 'getCoins', 'getCions', 'getCi', "Take the code's spelling", CLASSES, /getCoins/],
    [CLASSES, 'getCoins', 'getCions', 'getCi', "Take the design's spelling", BOX, /getCions/],
    [
      CLASSES,
      'getCoins() : number',
      'getCoins() : string',
      'getCo',
      "Take the code's",
      CLASSES,
      /getCoins\(\) : number/,
    ],
    [
      CLASSES,
      'getCoins() : number',
      'getCoins() : string',
      'getCo',
      "Take the design's type",
      BOX,
      /getCoins\(\): string/,
    ],
    [
      CLASSES,
      '@enduml',
      'class Lamp {\n  +light()\n}\n@enduml',
      'class La',
      'Add the stub of Lamp',
      'work/turnstile/code/lamp.ts',
      /light\(\)/,
    ],
  ] as const;
  for (const [name, from, to, cursor, title, changed, result] of cases) {
    await editor.edit(name, from, to);
    const actions = await editor.ask('codeAction', name, cursor);
    expect(actions.map((each) => each.title).join('\n')).toContain(title);
    await editor.apply(actions.find((each) => each.title.startsWith(title)).edit);
    expect(editor.textOf(changed)).toMatch(result);
    expect(
      editor.problems().filter(({ code }) => /^only-in|^different/.test(code)),
      title,
    ).toEqual([]);
    for (const [at, file] of files.entries()) await editor.type(file, before[at]);
    await editor.type('work/turnstile/code/main.ts', FINISHED['code/main.ts']);
  }
});

test.each([
  ['+add()', '+add()\n  +empty()', '+emp', 'Add the stub', 'empty(): void'],
  ['getCoins', 'getCions', 'getCi', "Take the design's spelling", 'getCions(): number'],
])('a fix that was offered before keeps what has been written since: %#', async (from, to, cursor, title, result) => {
  const editor = await opened();
  const offered = async () =>
    (await editor.ask('codeAction', CLASSES, cursor)).find((each) => each.title.startsWith(title));
  await editor.edit(CLASSES, from, to);
  await offered();
  // Another program writes it, and the editor says nothing.
  writeFiles(editor.root, { [BOX]: editor.textOf(BOX).replace('getCoins', ' /* newer */ getCoins') });
  await editor.apply((await offered()).edit);
  expect(editor.textOf(BOX)).toContain('/* newer */');
  expect(editor.textOf(BOX)).toContain(result);
});

test('a half-typed file is survived, and gives no picture in place of the last', async () => {
  const editor = await opened();
  const [picture] = await editor.pictures(CLASSES);
  expect(picture).toMatch(/class="tick"[^]*data-line="4"/);
  for (const name of [CLASSES, PAY, STATES, BOX]) {
    const whole = editor.textOf(name);
    for (let length = 0; length < whole.length; length += 37) {
      await editor.type(name, whole.slice(0, length));
      for (const method of ['completion', 'hover', 'codeAction'])
        await editor.ask(method, name, whole.slice(0, length));
    }
    await editor.type(name, whole);
  }
  await editor.edit(CLASSES, '@enduml', 'Turnstile --}> \n@enduml');
  expect([await editor.pictures(CLASSES), listed(editor)]).toMatchObject([[], [{ at: 'classes.puml Turnstile --}>' }]]);
});

test('any project that names its folders is served', async () => {
  const root = folderWith({
    'uml/a.puml': '@startuml\ntitle A\nclass Lamp {\n  +light()\n}\n@enduml\n',
    'src/a.ts': 'export class Lamp {}',
  });
  const editor = await opened(root, { design: 'uml', code: 'src' });
  await editor.type('uml/a.puml', editor.textOf('uml/a.puml'));
  expect(listed(editor)).toMatchObject([{ at: 'a.puml light', code: 'only-in-design' }]);
});
