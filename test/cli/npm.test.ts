import { describe, expect, test } from 'vitest';
import { workbook } from '../support/binary.js';

/** What npm hands a script when it has kept these flags for itself. */
function swallowed(flags: Record<string, string>, script = 'node workbook.js play') {
  const config = Object.entries(flags).map(([name, value]) => [`npm_config_${name}`, value]);
  return { env: { npm_lifecycle_script: script, ...Object.fromEntries(config) } };
}

describe('flags that npm swallows', () => {
  test('one flag is joined to its value again', async () => {
    const { stdout } = await workbook(
      ['play', '1', '3'],
      swallowed({ players: 'true', rounds: '1', reference: 'true' }),
    );
    expect(stdout.match(/ends on/g)).toHaveLength(3);
    expect(stdout).not.toContain('Round 2');
  });

  test('two that were parted from their values get the form that works', async () => {
    const { status, stderr } = await workbook(['play', '1', '3', '2'], swallowed({ players: 'true', rounds: 'true' }));
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('node workbook play 1 --players <value> --rounds <value>'),
    ]);
  });

  test("another script's flags are not taken for ours", async () => {
    const args = ['play', '1', '--reference', '--players', '2'];
    const { stdout } = await workbook(args, swallowed({ rounds: '1' }, 'vitest run'));
    expect(stdout).toContain('Round 20');
  });
});
