import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { exists, portablePath } from '../files/paths.js';
import { readText } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { InputError } from '../model/input-error.js';
import { FACADE } from '../model/names.js';
import { type Chapter, type Part, partOf } from './chapter.js';
import { lineOf, readJsonFile } from './json-file.js';
import { challengeManifest, chapterManifest, type Manifest } from './manifest.js';
import { RULES } from './rules.js';

const GUIDE = 'docs/authoring.md says what a chapter holds.';

/** A folder that is not yet a chapter, and the first reason why. */
export interface Unfinished {
  readonly name: string;
  readonly error: InputError;
}

/** The chapters in a folder, in the order of their manifests, each followed by its challenge. */
export function loadChapters(iterations: string): { chapters: Chapter[]; unfinished: Unfinished[] } {
  const unfinished: Unfinished[] = [];
  const unlessUnfinished = <T>(name: string, load: () => T[]): T[] => {
    try {
      return load();
    } catch (thrown) {
      const error = asInputError(thrown);
      if (!error) throw thrown;
      unfinished.push({ name, error });
      return [];
    }
  };
  const entries = readdirSync(iterations)
    .sort()
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(iterations, name))
    .filter((folder) => statSync(folder).isDirectory())
    .flatMap((folder) =>
      unlessUnfinished(basename(folder), () => [
        { folder, manifest: readJsonFile(manifestIn(folder), chapterManifest, GUIDE) },
      ]),
    )
    .sort((a, b) => a.manifest.order - b.manifest.order);

  const chapters: Chapter[] = [];
  for (const { folder, manifest } of entries) {
    const [chapter] = unlessUnfinished(basename(folder), () => [chapterOf(folder, manifest, chapters)]);
    if (chapter) chapters.push(chapter, ...unlessUnfinished(`${chapter.name}-challenge`, () => challengesOf(chapter)));
  }
  return { chapters, unfinished };
}

function partsNeeded({ withheld }: Pick<Manifest, 'withheld'>): Part[] {
  return withheld ? ['scenarios', 'acceptanceTests'] : ['design', 'solution', 'scenarios', 'acceptanceTests'];
}

function manifestIn(folder: string): string {
  const file = partOf({ folder }, 'manifest');
  demand(folder, [file]);
  return file;
}

function chapterOf(folder: string, manifest: Manifest, earlier: readonly Chapter[]): Chapter {
  const follows = earlier.find(({ name }) => name === manifest.follows);
  const chapter = { ...manifest, name: basename(folder), folder, follows, rules: RULES[manifest.start] };
  const solution = partOf(chapter, 'solution');
  const parts: readonly Part[] = [
    ...partsNeeded(manifest),
    ...(chapter.rules.design === 'fixed' ? ['faulty' as const] : []),
  ];
  demand(folder, [...parts.map((part) => partOf(chapter, part)), join(solution, FACADE)]);

  if (manifest.follows !== undefined && !follows) {
    refuse(chapter, 'follows', `No chapter with a lower "order" is called ${manifest.follows}.`);
  }
  const missing = manifest.given.find((name) => !exists(join(solution, name)));
  if (missing !== undefined && !manifest.withheld)
    refuse(chapter, 'given', `"given" names ${missing}, which is not in solution/.`);
  demandKeptBack(chapter);
  return chapter;
}

/** Those in `challenge/`, `challenge-2/` and so on. Each changes the one before. */
function challengesOf(chapter: Chapter, follows: Chapter = chapter, step: number = 1): Chapter[] {
  const folder = partOf(chapter, 'challenge') + (step > 1 ? `-${step}` : '');
  if (!exists(folder)) return [];
  const manifest = readJsonFile(manifestIn(folder), challengeManifest, GUIDE);
  // A refactoring may end at the chapter's own design, and owes nothing to the student's work on that.
  const startsAfresh = exists(partOf({ folder }, 'starterCode'));
  const needed: readonly Part[] = startsAfresh
    ? ['starterDesign', 'scenarios', 'acceptanceTests']
    : partsNeeded(manifest);
  demand(
    folder,
    needed.map((part) => partOf({ folder }, part)),
  );
  const challenge: Chapter = {
    ...chapter,
    marks: undefined,
    ...manifest,
    name: `${chapter.name}-${basename(folder)}`,
    folder,
    start: 'challenge',
    rules: RULES[startsAfresh ? 'refactoring' : 'challenge'],
    follows,
    states: manifest.states ?? follows.states,
    goals: [...manifest.goals, ...(startsAfresh ? [] : follows.goals)],
  };
  demandKeptBack(challenge);
  return [challenge, ...challengesOf(chapter, challenge, step + 1)];
}

/** A slip in one of these names would hand out the test that was to be kept. */
function demandKeptBack(chapter: Chapter): void {
  const missing = chapter.keptBack.find((name) => !exists(join(partOf(chapter, 'acceptanceTests'), name)));
  if (missing !== undefined)
    refuse(chapter, 'keptBack', `"keptBack" names ${missing}, which is not in tests/acceptance/.`);
}

function demand(folder: string, paths: readonly string[]): void {
  const missing = paths.find((path) => !exists(path));
  if (missing === undefined) return;
  throw new InputError(`This chapter has no ${portablePath(folder, missing)}.`, `Add it: ${GUIDE}`, { file: folder });
}

function refuse(chapter: Chapter, key: string, message: string): never {
  const file = partOf(chapter, 'manifest');
  throw new InputError(message, `Correct the name: ${GUIDE}`, { file, line: lineOf(readText(file), [key]) });
}
