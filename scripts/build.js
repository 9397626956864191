// Makes dist/ fit to ship. This is the `prepare` script, the only one that npm runs both for `npm pack` and for an
// install from a git URL. It also runs at a student's `npm install`, so it checks no types and prints nothing.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DIST, refreshDist, SRC } from './refresh-dist.js';

const ts = createRequire(import.meta.url)('typescript');

await refreshDist();
const declarations = declarationsFrom(join('api', 'index.ts'));
// The first of them is written last, as the sign that the build is whole.
for (const [name, text] of [...declarations].toReversed()) writeIfChanged(join(DIST, name), text);

/** The declarations of a source file, and of each file that they refer to, by their paths in dist/. */
function declarationsFrom(entry) {
  const found = new Map();
  const sources = new Set([entry]);
  for (const source of sources) {
    const text = declarationOf(join(SRC, source));
    found.set(source.replace(/\.ts$/, '.d.ts'), text);
    const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    for (const path of imports.filter((each) => each.startsWith('.'))) {
      sources.add(join(dirname(source), path.replace(/\.js$/, '.ts')));
    }
  }
  return found;
}

function declarationOf(fileName) {
  const options = { fileName, reportDiagnostics: true, compilerOptions: { newLine: ts.NewLineKind.LineFeed } };
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), options);
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return outputText;
}

/** Another command may be running from dist/. */
function writeIfChanged(file, text) {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}
