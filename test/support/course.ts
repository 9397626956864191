import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workbookProcess } from './binary.js';
import { type Files, folderWith } from './folder.js';
import { workbook } from './workbook.js';

/** A course in a temporary folder, with copies of some of the real chapters, and ways to work in it as a student. */
export function courseWith(chapters: string[], files: Files = {}, { withDiagrams = false } = {}) {
  const root = folderWith({ 'package.json': '{ "type": "module" }', ...files });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const folders = chapters.flatMap((name) => [`iterations/${name}`, ...(withDiagrams ? [`diagrams/${name}`] : [])]);
  for (const name of [...folders, 'iterations/tsconfig.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });

  const path = (name: string) => join(root, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const run = (...args: string[]) => workbook(args, { cwd: root });
  return {
    root,
    path,
    read,
    run,
    /** The same through the real binary. */
    runProcess: (...args: string[]) => workbookProcess(args, { cwd: root }),
    copy: (from: string, to: string) => cpSync(path(from), path(to), { recursive: true }),
    edit(name: string, from: string | RegExp, to: string) {
      const edited = read(name).replace(from, to);
      if (edited === read(name)) throw new Error(`${name} has no ${from}`);
      writeFileSync(path(name), edited);
    },
    /** The verdict as JSON, with each stage's status by its name. */
    async check(...args: string[]) {
      const { status, stdout, stderr } = await run('check', ...args, '--json');
      if (status === 2) throw new Error(stderr);
      const verdict = JSON.parse(stdout);
      return {
        ...verdict,
        status,
        statuses: Object.fromEntries(verdict.stages.map((stage) => [stage.name, stage.status])),
      };
    },
  };
}
