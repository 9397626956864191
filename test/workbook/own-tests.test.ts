import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';

test.for(['vitest.config.ts', 'src/workbook/init/templates/vitest-config.js'])(
  "with %s, Vitest finds a student's tests from inside their folder",
  (config) => {
    const root = folderWith({
      'vitest.config.js': readFileSync(join(ROOT, config)),
      'package.json': '{ "type": "module" }',
      'iterations/lamps/chapter.json': '{}',
      'iterations/lamps/tests/supplied.test.ts': '',
      'work/lamps/tests/lamp.test.ts': '',
      'work/doors/tests/door.test.ts': '',
    });
    symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
    const command = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'list', '--filesOnly'];
    const { stdout } = spawnSync(process.execPath, command, { cwd: join(root, 'work/lamps'), encoding: 'utf8' });
    expect(stdout.trim()).toBe('tests/lamp.test.ts');
  },
);
