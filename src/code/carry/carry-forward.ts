import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import { groupsOf } from '../../model/lists.js';
import { listed } from '../../model/words.js';
import { Codebase } from '../edit/codebase.js';
import { brokenFiles, errorsIn, newErrorsIn } from '../edit/new-errors.js';
import { meetObligations } from '../edit/obligations.js';
import { memberName } from '../syntax/names.js';
import { placeOfNode } from '../syntax/nodes.js';
import { Arrivals } from './arrivals.js';
import { removalsFrom, workFor } from './design-work.js';
import {
  addDeclarations,
  addMembers,
  importWhatIsNeeded,
  isCopyable,
  newMembersOf,
  redirectImports,
} from './transplant.js';
import { counterpart, type Declaration, declarationsIn, designWork, type Versions } from './versions.js';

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

const LINE_END = /\r\n?/g;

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

/**
 * Brings in the files that are given finished, where that loses nothing which the student wrote.
 * @returns The files that are now the given ones, and a finding for each that the student had changed.
 */
function bringGiven(
  given: readonly string[],
  { own, previous, next }: Versions,
): { brought: string[]; findings: Finding[] } {
  const brought: string[] = [];
  const findings: Finding[] = [];
  for (const file of given.filter((each) => next.has(each))) {
    const [mine, old, fresh] = [own, previous, next].map((code) =>
      code.source(file).text.replace(LINE_END, '\n').trim(),
    );
    const isDeclaredElsewhere = !own.has(file) && declarationsIn(next, file).some((each) => counterpart(each, own));
    const isNew = own.spellingOf(file) === file && !own.has(file) && !isDeclaredElsewhere;
    if (isNew || (own.has(file) && mine === old) || mine === fresh) {
      if (mine !== fresh) own.write(file, next.source(file).text);
      brought.push(file);
    } else if (old !== fresh) {
      const message = `There is a new ${file}, but you had changed yours, so yours was kept.`;
      const evidence = [{ label: 'new', file: join(next.folder, file), line: 1, text: file }];
      const kept = own.has(file) ? own.source(file) : next.source(file);
      findings.push({ ...designWork(kept, file, message, 'Compare the two, and take over what you need.'), evidence });
    }
  }
  return { brought, findings };
}

/** For each name that the student's code lacks, one finding on all the stubs that could not come without it. */
function stranded(declarations: readonly Declaration[], arrivals: Arrivals, versions: Versions): Finding[] {
  const classes = [...arrivals.turnedAway].map(([{ name, node }, lacking]) => ({ subject: name, node, lacking }));
  const members = declarations.flatMap((declaration) => {
    const host = counterpart(declaration, versions.own)?.file;
    return newMembersOf(declaration, versions).flatMap(([, nodes]) => {
      const [node] = nodes;
      if (host === undefined || !node || !isCopyable(nodes)) return [];
      const lacking = arrivals.lackedBy(node, declaration.file, host);
      return lacking.length > 0 ? [{ subject: `${declaration.name}.${memberName(node)}`, node, lacking }] : [];
    });
  });
  return groupsOf([...classes, ...members], ({ lacking }) => lacking[0]).map((group) => {
    const { node, lacking } = group[0];
    const [cause = ''] = lacking;
    const message = `Your code exports no ${cause}, so it cannot take ${listed(group.map(({ subject }) => subject))}.`;
    const fix = 'Read these stubs, decide where that work belongs in your design, and write it there.';
    const evidence = group.map((each) => ({ ...placeOfNode(each.node), label: 'new', text: each.subject }));
    return { ...designWork(node, cause, message, fix), evidence };
  });
}
