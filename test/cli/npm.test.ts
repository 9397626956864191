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
  test.each([
    [['check', '1'], { reference: 'true' }, 'check 1 --reference'],
    [['check', '3', '30'], { all: 'true', timeout: 'true' }, 'check <name> --all --timeout <value>'],
    [['hint'], { timeout: '30' }, 'hint --timeout 30'],
    [['play', '1', '3', '2'], { players: 'true', rounds: 'true' }, 'play <name> --players <value> --rounds <value>'],
  ])('%j with %j runs nothing, and says what to type', async (args, flags, form) => {
    const { status, stdout, stderr } = await workbook(args, swallowed(flags));
    expect([status, stdout, stderr]).toEqual([
      2,
      '',
      expect.stringContaining(`Type it this way: node workbook ${form}\n`),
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
