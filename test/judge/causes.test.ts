import { join } from 'node:path';
import { expect, test } from 'vitest';
import { causesOf } from '../../src/judge/causes.js';
import { folderWith } from '../support/folder.js';

test('tests that fail for one line are one cause', () => {
  const file = join(folderWith({ 'a.ts': 'a\nb\nc\nd\n' }), 'a.ts');
  const ran = (name: string, lines: number[], kind?: string) => ({
    name,
    status: kind ? 'failed' : 'passed',
    failure: kind && { kind, file, line: 4 },
    statements: lines.map((line) => ({ file, offset: 2 * (line - 1) })),
  });
  const causes = causesOf([
    ran('open', [1, 2]),
    ran('gutter', [1]),
    ran('thrown', [1, 4], 'threw'),
    ran('spare', [1, 2, 3], 'assertion'),
    ran('strike', [1, 3], 'assertion'),
  ] as never);
  expect(causes.map(({ tests, place, passing }) => [tests.map(({ name }) => name), place?.line, passing])).toEqual([
    [['spare', 'strike'], 3, 0],
    [['thrown'], 4, undefined],
  ]);
});
