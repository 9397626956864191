import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';

/** The part of Viz.js that is called by name. PlantUML takes the whole of it. */
export interface Graphviz {
  renderString(dot: string, options: { readonly format: string; readonly yInvert: boolean }): string;
}

const require = createRequire(import.meta.url);
let instance: Promise<Graphviz> | undefined;

/** Graphviz, which lays out every kind of diagram but sequences. It is loaded on first use. */
export function graphviz(): Promise<Graphviz> {
  return (instance ??= load());
}

/** The file is a UMD script inside a package of ES modules, so neither `import` nor `require` loads it. */
function load(): Promise<Graphviz> {
  const file = require.resolve('@plantuml/core/viz-global.js');
  const exports = {} as { instance(): Promise<Graphviz> };
  const scope = { exports, module: {}, require, __filename: file, document: undefined };
  compileFunction(readFileSync(file, 'utf8'), Object.keys(scope))(...Object.values(scope));
  return exports.instance();
}
