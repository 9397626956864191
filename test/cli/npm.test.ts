import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workbookProcess } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

/** What npm hands a script when it has kept these flags for itself. */
function swallowed(flags: Record<string, string>, script = 'node workbook.js play') {
  const config = Object.entries(flags).map(([name, value]) => [`npm_config_${name}`, value]);
  return { env: { npm_lifecycle_script: script, INIT_CWD: '', ...Object.fromEntries(config) } };
}

describe('flags that npm swallows', () => {
  test('one flag is joined to its value again', async () => {
    const { stdout } = await workbookProcess(
      ['play', '1', '3'],
      swallowed({ players: 'true', rounds: '1', reference: 'true' }),
    );
    expect(stdout.match(/ends on/g)).toHaveLength(3);
    expect(stdout).not.toContain('Round 2');
  });

  test('two that were parted from their values get the form that works', async () => {
    const { status, stderr } = await workbookProcess(
      ['play', '1', '3', '2'],
      swallowed({ players: 'true', rounds: 'true' }),
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('node workbook play 1 --players <value> --rounds <value>'),
    ]);
  });

  test.each([
    ['1', '30'],
    ['30', '1'],
    ['moves', '3'],
  ])('of "%s %s", only one word can be the timeout, so the other is the chapter', async (...words) => {
    const { stderr } = await workbook(['hint', ...words], {
      ...swallowed({ timeout: 'true' }),
      cwd: courseWith(['monopoly-1-moves']).root,
    });
    expect(stderr).toContain('monopoly-1-moves');
  });

  test('where either word could be the chapter, nothing is guessed', async () => {
    const { status, stderr } = await workbook(['check', '3', '1'], swallowed({ reference: 'true', timeout: 'true' }));
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('node workbook check <name> --timeout <value> --reference'),
    ]);
  });

  test("a setting in the user's .npmrc is no flag", async () => {
    const userconfig = join(folderWith({ '.npmrc': 'fund=false\r\ntimeout = 600000\r\n' }), '.npmrc');
    const hint = (timeout: string) =>
      workbook(['hint', '1'], { ...swallowed({ timeout, userconfig }), cwd: courseWith(['monopoly-1-moves']).root });
    expect((await hint('600000')).stderr).not.toContain('--timeout');
    expect((await hint('700000')).stderr).toContain('--timeout');
  });

  test("another script's flags are not taken for ours", async () => {
    const args = ['play', '1', '--reference', '--players', '2'];
    const { stdout } = await workbookProcess(args, swallowed({ rounds: '1' }, 'vitest run'));
    expect(stdout).toContain('Round 20');
  });
});
