import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Journal } from './journal.js';

const READERS = /^(readFile|readdir|open|opendir|exists|access|l?stat|createReadStream)(Sync)?$/;

/**
 * Reports each path that the code reads, so that a result which depends on a data file goes stale with it. Code that
 * can read files is the last to run in its process, so once is enough.
 */
export function reportFileReads(journal: Journal): void {
  const reported = new Set<string>();
  const report = (given: unknown): void => {
    const path = given instanceof URL && given.protocol === 'file:' ? fileURLToPath(given) : given;
    if (typeof path !== 'string' || reported.has(resolve(path))) return;
    reported.add(resolve(path));
    journal.write({ type: 'read', path: resolve(path) });
  };
  for (const module of [fs, fs.promises]) {
    for (const name of Object.keys(module).filter((key) => READERS.test(key))) {
      const apply = (read: () => unknown, self: unknown, values: unknown[]): unknown => {
        report(values[0]);
        return Reflect.apply(read, self, values);
      };
      Reflect.set(module, name, new Proxy(Reflect.get(module, name), { apply }));
    }
  }
  syncBuiltinESMExports();
}
