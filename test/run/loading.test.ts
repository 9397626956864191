import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordRuns } from '../../src/run/record-runs.js';
import { folderWith } from '../support/folder.js';
import { outline, record } from './recording.js';

test('a CommonJS project with tsconfig paths runs, and its packages are not recorded', async () => {
  const [run] = await record({
    'package.json': '{ "type": "commonjs" }',
    'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true, "paths": { "@lib/*": ["./lib/*"] } } }',
    'node_modules/old/index.js': 'class Old { twice(n) { return 2 * n; } }; Object.assign(exports, { Old });',
    'lib/a/index.ts': `import { Old } from 'old';
      const seen = (_: object, key: string) => void (A_KEY = key); export var A_KEY: unknown;
      export class A { @seen go(n: unknown) { return new Old().twice(4); } }`,
    'lib/b.js': 'module.exports = class B {};',
    'script.ts': `import { A, A_KEY } from '@lib/a';
      import path = require('path');
      const B = require('./lib/b');
      if (require.main === module) { new A().go(A_KEY + path.basename(__filename)); new B(); }`,
  });
  expect(run.failure).toBeUndefined();
  expect(outline(run).slice(1)).toEqual(['A.constructor()', 'A.go("goscript.ts") = 8', 'B.constructor()']);
});

test("code with no packages of its own borrows the tool's", async () => {
  const [run] = await record({
    'script.ts': "import width from 'string-width';\r\nclass A { wide() { return width('古'); } }\r\nnew A().wide();",
  });
  expect(run.calls[1]).toMatchObject({ outcome: { value: 2 }, line: 2 });
});

test('imports are redirected from a folder that need not exist, and places keep the path that was given', async () => {
  const folder = folderWith({
    'real/main.ts': 'export class Mine {}',
    'script.ts': "import { Mine } from './solution/main.js'; new Mine();",
  });
  const code = join(folder, 'link');
  symlinkSync(join(folder, 'real'), code, 'junction');
  const [run] = await recordRuns([join(folder, 'script.ts')], {
    code,
    redirect: { from: [join(folder, 'solution')], to: code },
  });
  expect(run.objects).toMatchObject([{ className: 'Mine', declared: { file: join(code, 'main.ts') } }]);
});

test('a project that lies under node_modules is recorded, and a script that cannot load stops no other', async () => {
  const folder = join(
    folderWith({ 'node_modules/tool/good.ts': 'class A {} new A();', 'node_modules/tool/bad.ts': '(' }),
    'node_modules',
    'tool',
  );
  const runs = await recordRuns(
    ['bad.ts', 'gone.ts', 'good.ts'].map((name) => join(folder, name)),
    { code: folder },
  );
  expect(runs.map(({ failure, calls }) => failure?.kind ?? calls.length)).toEqual([
    'does-not-load',
    'does-not-load',
    1,
  ]);
});
