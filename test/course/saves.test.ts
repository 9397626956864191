import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Submission } from '../../src/course/submission.js';
import { Saves } from '../../src/course/work/saves.js';
import { folderWith, writeFiles } from '../support/folder.js';

test('a folder that reset has replaced is still watched', async () => {
  const work = folderWith({ 'lamps/code/lamp.ts': 'old', '.draft/code/lamp.ts': 'new', 'backups/README': '' });
  const folder = join(work, 'lamps');
  const errors: unknown[] = [];
  const saves = new Saves({ folder, pictures: join(folder, 'diagrams') } as Submission, false, (error) =>
    errors.push(error),
  );
  onTestFinished(() => saves.close());
  await saves.ready();

  const reset = saves.untilNext();
  renameSync(folder, join(work, 'backups', 'lamps'));
  renameSync(join(work, '.draft'), folder);
  await once(reset, 'abort');

  const save = saves.untilNext();
  writeFiles(folder, { 'code/lamp.ts': 'saved' });
  await once(save, 'abort');
  expect(errors).toEqual([]);
});
