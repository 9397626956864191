// Vitest loads modules one at a time, so that a test can mock one. They are compiled here, as its own server would.
import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hoistMocks } from '@vitest/mocker/transforms';
import { transform } from 'esbuild';
import { moduleRunnerTransform, parseAst } from 'vite';
import { PACKAGE_ROOT } from '../../files/package.js';
import { exists, isInside, nearestFolderWith, realPath } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';
import type { Failure } from '../../model/run.js';
import { moduleIdOf, type TestJob, type TestModule, VITEST_ID } from '../child/test-job.js';
import { type RunOptions, TEST_FILE } from '../run-options.js';
import type { Runtime } from '../runtime.js';
import { resolveImport, type Resolver, withResolver } from './resolve.js';
import { settingsOf } from './settings.js';
import { COMPILE_OPTIONS, SOURCE_FILE, Sources } from './sources.js';

/** These find an import, and a module that is named to `vi`, in the JavaScript that Vite writes. So Vite is pinned too. */
const IMPORT = /(__vite_ssr_(?:dynamic_)?import__\()("(?:[^"\\]|\\.)*")(?=[,)])/g;
const COMPUTED_IMPORT = /__vite_ssr_dynamic_import__\((?!"[^"]*"\))/;
const MOCKED = /\.(?:mock|unmock|doMock|doUnmock|importActual|importMock)\(\s*("(?:[^"\\]|\\.)*")/g;
const VITEST = /^vitest(\/|$)/;
const ENVIRONMENT = /@(?:vitest|jest)-environment\s+([\w-]+)/;
/** Of Node's own test runner, only the mocks are of any use under Vitest. */
const NODE_TESTS = /__vite_ssr_import__\("node:test"(?!, \{"importedNames":\["mock"\]\})/;
const TEST_RUNNER = /[\\/]node_modules[\\/](vitest|@vitest|chai)[\\/]/;

interface CompiledModule extends TestModule {
  /** The source files that it needs. */
  readonly needs: readonly string[];
}

/** A test file, ready to run, or the reason why it cannot load. */
export interface LoadedTest {
  readonly file: string;
  readonly job?: TestJob;
  readonly failure?: Failure;
}

export function loadTests(files: readonly string[], options: RunOptions, runtime: Runtime): Promise<LoadedTest[]> {
  return withResolver((resolver) => loadAll(files, new Sources(files, options, runtime), resolver));
}

function loadAll(files: readonly string[], sources: Sources, resolver: Resolver): Promise<LoadedTest[]> {
  const { options, runtime } = sources;
  const compiling = new Map<string, Promise<CompiledModule>>();
  const compiled = (path: string): Promise<CompiledModule> => {
    const module =
      compiling.get(path) ?? runtime.cache.get(['compile', path, options], () => compile(path, sources, resolver));
    compiling.set(path, module);
    return module;
  };
  const load = async (file: string): Promise<LoadedTest> => {
    const modules = new Map<string, TestModule>();
    try {
      for (let next = [realPath(file)]; next.length > 0;) {
        const found = await allSettled(next.map(compiled));
        for (const module of found) modules.set(module.file, module);
        next = [...new Set(found.flatMap(({ needs }) => needs))].filter((path) => !modules.has(path));
      }
      return { file, job: jobOf(realPath(file), [...modules.values()], options) };
    } catch (error) {
      return { file, failure: sources.failureOf(error, file) };
    }
  };
  return Promise.all(files.map(load));
}

/** As `Promise.all`, but even a failure waits for the rest, which need the resolver until they are done. */
async function allSettled<Value>(promises: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

function jobOf(file: string, modules: readonly TestModule[], { trusted }: RunOptions): TestJob {
  const needsGlobals = !modules.some(({ imports }) => 'vitest' in imports);
  const environment = ENVIRONMENT.exec(readText(file))?.[1] ?? 'node';
  return { file, modules, environment, guard: trusted && { needsGlobals } };
}

async function javaScriptOf(path: string, sources: Sources): Promise<string> {
  const { contents, loader } = await sources.instrumented(path);
  const tsconfigRaw = await settingsOf(dirname(path), sources.runtime.cache);
  const format = loader === 'json' ? 'esm' : undefined;
  const { target, logLevel, ignoreAnnotations } = COMPILE_OPTIONS;
  return (
    await transform(contents, { loader, format, tsconfigRaw, target, logLevel, ignoreAnnotations, sourcefile: path })
  ).code;
}

async function compile(file: string, sources: Sources, resolver: Resolver): Promise<CompiledModule> {
  const text = await javaScriptOf(file, sources);
  const hoisted = hoistMocks(text, file, parseAst)?.toString() ?? text;
  const code = (await moduleRunnerTransform(hoisted, null, file, hoisted))?.code ?? hoisted;
  const specifiersIn = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map((match) => JSON.parse(match.at(-1) ?? ''));
  const [imported, mocked] = [specifiersIn(IMPORT), specifiersIn(MOCKED)];
  const imports: Record<string, string> = {};
  const mayNeed = COMPUTED_IMPORT.test(code) ? filesUnder(sources.options.code, SOURCE_FILE) : [];
  const needs = mayNeed.filter((each) => !TEST_FILE.test(each)).map(realPath);
  if (NODE_TESTS.test(code)) {
    const message = `Tests from "node:test" are not run here. Import them from "vitest".`;
    throw await missing(message, 'node:test', file, sources);
  }

  const paths = [...new Set([...imported, ...mocked])].filter((path) => !isBuiltin(path));
  const requests = paths.map(
    (path) =>
      ({ path, kind: 'import-statement', resolveDir: VITEST.test(path) ? PACKAGE_ROOT : dirname(file) }) as const,
  );
  const resolutions = await allSettled(requests.map((request) => resolveImport(resolver, request, sources)));
  for (const [index, found] of resolutions.entries()) {
    const path = paths[index] ?? '';
    if (found.kind === 'missing' && mocked.includes(path)) continue;
    if (found.kind === 'missing') throw await missing(found.message, path, file, sources);
    if (TEST_RUNNER.test(found.file) && !mayUseVitest(file, sources.options))
      throw await missing(
        `Only a test may import "${path}", and this file is part of the program.`,
        path,
        file,
        sources,
      );
    const isExternal = found.kind === 'package' && !buildsOnVitest(found.file);
    imports[path] =
      path === 'vitest' ? VITEST_ID : isExternal ? pathToFileURL(found.file).href : moduleIdOf(found.file);
    const standIn = join(dirname(found.file), '__mocks__', basename(found.file));
    if (!isExternal) needs.push(found.file, ...(mocked.includes(path) && exists(standIn) ? [standIn] : []));
  }
  const linked = code.replace(
    IMPORT,
    (_, call, quoted) => call + JSON.stringify(imports[JSON.parse(quoted)] ?? JSON.parse(quoted)),
  );
  return { file, code: linked, imports, needs };
}

/** Such a package is compiled with the tests. Loaded by Node, it would get another copy of Vitest than theirs. */
function buildsOnVitest(file: string): boolean {
  const folder = nearestFolderWith(dirname(file), ['package.json']);
  const { peerDependencies = {} } = folder ? JSON.parse(readText(join(folder, 'package.json'))) : {};
  return 'vitest' in peerDependencies;
}

/** Vitest would let the code that is being judged change the verdict. The chapter may keep helpers beside its tests. */
function mayUseVitest(file: string, { trusted, code }: RunOptions): boolean {
  const isTrusted = (folder: string): boolean => isInside(realPath(join(folder, '..', '..')), file);
  return !trusted || (trusted.some(isTrusted) && !isInside(realPath(code), file));
}

async function missing(message: string, specifier: string, path: string, sources: Sources): Promise<InputError> {
  const lines = (await sources.instrumented(path)).contents.split('\n');
  const line = Math.max(1, lines.findIndex((text) => text.replaceAll('"', "'").includes(`'${specifier}'`)) + 1);
  return new InputError(message, 'Fix the import.', { file: sources.asGiven(path), line });
}
