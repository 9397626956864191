import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import { Codebase } from '../edit/codebase.js';
import { brokenFiles, errorsIn, newErrorsIn } from '../edit/new-errors.js';
import { meetObligations } from '../edit/obligations.js';
import { Arrivals } from './arrivals.js';
import { removalsFrom, workFor } from './design-work.js';
import { bringGiven } from './given.js';
import { stranded } from './stranded.js';
import { addDeclarations, addMembers, importWhatIsNeeded, redirectImports } from './transplant.js';
import { declarationsIn, type Versions } from './versions.js';

interface CarryRequest {
  /** The folder of the student's finished code. */
  readonly code: string;
  /** The folder of the reference solution that it answers. */
  readonly previous: string;
  /** The folder of the next exercise's stubs. */
  readonly stubs: string;
  /** Paths within the stubs of the files that are given finished. */
  readonly given: readonly string[];
  /** The folder that the result is bound for, which the findings point into. Left out, they point into `code`. */
  readonly into?: string;
}

export interface Carried {
  /** The whole new folder. A file that was not added to, or is not UTF-8, comes as its bytes. */
  readonly files: Map<string, string | Uint8Array>;
  /** The new classes and members, as `Order` and `Order.total`. */
  readonly added: string[];
  readonly findings: Finding[];
}

/** The student's code with the next exercise's stubs put in. Nothing that they wrote is altered or removed. */
export function carryForward(request: CarryRequest): Carried {
  const own = new Codebase(request.code, request.into);
  const versions = { own, previous: new Codebase(request.previous), next: new Codebase(request.stubs) };
  const errorsBefore = errorsIn(own);
  const filesBefore = new Set(own.files);

  const given = bringGiven(request.given, versions);
  const open = versions.next.files.filter((file) => !given.brought.includes(file));
  const declarations = open.flatMap((file) => declarationsIn(versions.next, file));
  const arrivals = new Arrivals(open, versions);
  const grafts = [
    ...addDeclarations(arrivals, versions),
    ...declarations.flatMap((declaration) => addMembers(declaration, arrivals, versions)),
  ];
  for (const file of own.changes.keys()) {
    if (!filesBefore.has(file) || given.brought.includes(file)) redirectImports(file, versions);
  }
  for (const graft of grafts) importWhatIsNeeded(graft, versions);
  const added = [...new Set([...grafts.map(({ subject }) => subject), ...meetObligations(own)])];

  const findings = [
    ...brokenFiles(own),
    ...given.findings,
    ...stranded(declarations, arrivals, versions),
    ...declarations.flatMap((declaration) => workFor(declaration, arrivals, versions)),
    ...removals(versions),
    ...newErrorsIn(own, errorsBefore).map(asDesignWork),
  ];
  return {
    files: new Map([...dataFiles(request, versions), ...readFolder(request.code), ...own.changes]),
    added,
    findings,
  };
}

function removals(versions: Versions): Finding[] {
  const { previous } = versions;
  return previous.files.flatMap((file) => declarationsIn(previous, file)).flatMap((old) => removalsFrom(old, versions));
}

function asDesignWork(error: Finding): Finding {
  const message = `The new code does not fit yours yet: ${error.message}`;
  return { ...error, rule: 'design-work', severity: 'note', message, fix: 'Change one side to fit the other.' };
}

/** The stubs' new files that are not code. */
function dataFiles({ stubs, previous }: CarryRequest, { next }: Versions): [string, string | Uint8Array][] {
  return [...readFolder(stubs)].filter(([name]) => !next.has(name) && !existsSync(join(previous, name)));
}
