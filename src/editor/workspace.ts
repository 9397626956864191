// A design and its code, as the editor and `rename` see them: a student's work, or any project.
import { dirname, join } from 'node:path';
import type { CodeModel } from '../code/extract/extract-classes.js';
import { TYPESCRIPT_FILE } from '../code/program/source-files.js';
import { Tsconfigs } from '../code/program/tsconfig.js';
import { asJudged, type DesignAndCode, type Submission } from '../course/submission.js';
import { exists } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { readCodeIn } from '../judge/gather/gather.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { DIAGRAM_FILE } from '../judge/gather/read-design.js';
import type { Design } from '../model/design.js';
import { Vocabulary } from './vocabulary.js';

export interface Workspace extends DesignAndCode {
  /** For a student's work. */
  readonly submission?: Submission;
  /** For any other project: a script that exercises the code. */
  readonly run?: string;
}

/** Both sides, as they now stand. */
export interface Sides {
  readonly workspace: Workspace;
  readonly design: Design;
  readonly code: CodeModel;
  readonly vocabulary: Vocabulary;
}

export function workspaceOf(submission: Submission): Workspace {
  return { design: submission.design, code: submission.code, submission };
}

/** Where the code is given and right, nothing offers to change it. */
export function isCodeGiven({ submission }: Workspace): boolean {
  return submission?.chapter.rules.code === 'given';
}

export async function sidesOf(pipeline: Pipeline, workspace: Workspace): Promise<Sides> {
  const { submission } = workspace;
  const [design, code] = await Promise.all([
    pipeline.design(DIAGRAM_FILE.test(workspace.design) ? [workspace.design] : workspace.design),
    readCodeIn(pipeline, (submission ? asJudged(submission) : workspace).code),
  ]);
  return { workspace, design, code, vocabulary: new Vocabulary(design, code.diagram) };
}

/** The code, and the tests and scripts that use it. */
export function programFilesOf({ code, run, submission }: Workspace): string[] {
  if (submission) return filesUnder(submission.folder, TYPESCRIPT_FILE, ['earlier']);
  const own = TYPESCRIPT_FILE.test(code) ? [code] : filesUnder(code, TYPESCRIPT_FILE);
  const beside = (name: string): string => join(dirname(code), name);
  const tests = ['test', 'tests'].flatMap((name) => filesUnder(beside(name), TYPESCRIPT_FILE));
  const scripts = [beside('scenarios.ts'), run ?? []].flat().filter(exists);
  return [...new Set([...own, ...tests, ...scripts, ...(new Tsconfigs().covering(own[0] ?? code)?.covers ?? [])])];
}
