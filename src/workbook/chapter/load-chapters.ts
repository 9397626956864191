import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { portablePath } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { FACADE } from '../../model/facade.js';
import { InputError } from '../../model/input-error.js';
import { type Chapter, type Part, partOf } from './chapter.js';
import { lineOf, readJsonFile } from './json-file.js';
import { challengeManifest, chapterManifest, type Manifest } from './manifest.js';

const GUIDE = 'docs/lecturers.md says what a chapter holds.';
const NEEDED: readonly Part[] = ['design', 'solution', 'scenarios', 'acceptanceTests'];

/** The chapters in a folder, in the order of their manifests, each followed by its challenge. */
export function loadChapters(iterations: string): Chapter[] {
  const entries = readdirSync(iterations)
    .sort()
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(iterations, name))
    .filter((folder) => statSync(folder).isDirectory())
    .map((folder) => ({ folder, manifest: readJsonFile(manifestIn(folder), chapterManifest, GUIDE) }))
    .sort((a, b) => a.manifest.order - b.manifest.order);

  const chapters: Chapter[] = [];
  for (const { folder, manifest } of entries) {
    const chapter = chapterOf(folder, manifest, chapters);
    chapters.push(chapter, ...challengesOf(chapter));
  }
  return chapters;
}

function manifestIn(folder: string): string {
  const file = partOf({ folder }, 'manifest');
  demand(folder, [file]);
  return file;
}

function chapterOf(folder: string, manifest: Manifest, earlier: readonly Chapter[]): Chapter {
  const follows = earlier.find(({ name }) => name === manifest.follows);
  const chapter = { ...manifest, name: basename(folder), folder, follows };
  const solution = partOf(chapter, 'solution');
  const parts: readonly Part[] = manifest.start === 'mend' ? [...NEEDED, 'faulty'] : NEEDED;
  demand(folder, [...parts.map((part) => partOf(chapter, part)), join(solution, FACADE)]);

  if (manifest.follows !== undefined && !follows) {
    refuse(chapter, 'follows', `No chapter with a lower "order" is called ${manifest.follows}.`);
  }
  const missing = manifest.given.find((name) => !existsSync(join(solution, name)));
  if (missing !== undefined) refuse(chapter, 'given', `"given" names ${missing}, which is not in solution/.`);
  return chapter;
}

function challengesOf(chapter: Chapter): Chapter[] {
  const folder = partOf(chapter, 'challenge');
  if (!existsSync(folder)) return [];
  const manifest = readJsonFile(manifestIn(folder), challengeManifest, GUIDE);
  demand(
    folder,
    NEEDED.map((part) => partOf({ folder }, part)),
  );
  const goals = [...manifest.goals, ...chapter.goals];
  return [
    { ...chapter, ...manifest, name: `${chapter.name}-challenge`, folder, start: 'challenge', follows: chapter, goals },
  ];
}

function demand(folder: string, paths: readonly string[]): void {
  const missing = paths.find((path) => !existsSync(path));
  if (missing === undefined) return;
  throw new InputError(`This chapter has no ${portablePath(folder, missing)}.`, `Add it: ${GUIDE}`, { file: folder });
}

function refuse(chapter: Chapter, key: string, message: string): never {
  const file = partOf(chapter, 'manifest');
  throw new InputError(message, `Correct the name: ${GUIDE}`, { file, line: lineOf(readText(file), [key]) });
}
