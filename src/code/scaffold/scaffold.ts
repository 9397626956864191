import type { ClassDiagram, Classifier } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import type { Finding } from '../../model/finding.js';
import { distinctBy } from '../../model/lists.js';
import { Codebase } from '../edit/codebase.js';
import { brokenFiles, errorsIn, newErrorsIn } from '../edit/new-errors.js';
import { blueprintsOf } from './blueprints.js';
import { Builder } from './builder.js';
import { Existing } from './existing.js';
import { endsOf, type LabelTest } from './fields.js';
import { partsOf } from './parts.js';
import { Planner } from './planner.js';
import { type Remark, warning } from './remarks.js';
import { Types } from './types.js';

const CONTRADICTION = 'What the design draws here does not fit the rest. Fix it in the design and in the code.';

/** Finds the code's class for each drawn one, even where one side has renamed it. */
type Pairing = (design: ClassIndex, code: ClassIndex) => ReadonlyMap<string, Classifier>;

export interface Scaffolding {
  /** Each new or changed file, whole, by its path within the folder. */
  readonly files: Map<string, string | Uint8Array>;
  /** The new classes, and the new members of classes that were there, as `Order` and `Order.total`. */
  readonly added: string[];
  readonly findings: Finding[];
}

/** The code that a folder lacks in order to have a design's classes. What the folder has is only ever added to. */
export function scaffold(
  design: ClassDiagram,
  folder: string,
  isFieldName: LabelTest = () => false,
  pair: Pairing = () => new Map(),
): Scaffolding {
  const remarks: Finding[] = [];
  const remark: Remark = (...details) => remarks.push(warning('adapted', ...details));
  const code = new Codebase(folder);
  const errorsBefore = errorsIn(code);

  const blueprints = blueprintsOf(design, remark);
  const existing = new Existing(code, [...blueprints.values()], (found) =>
    pair(new ClassIndex(design), new ClassIndex(found)),
  );
  const types = new Types(blueprints, (name) => existing.arityOf(name), remark);
  const ends = endsOf(design.relations, blueprints, isFieldName);
  const planner = new Planner({ ends, types, remark, existing: (blueprint) => existing.classFor(blueprint) });

  const builder = new Builder(code, existing);
  for (const blueprint of [...blueprints.values()].filter(({ isBuiltIn }) => !isBuiltIn)) {
    const plan = planner.planOf(blueprint);
    builder.build(plan, partsOf(plan, remark));
  }
  for (const [name, { arity, at }] of types.undeclared) builder.declareUnknown(name, arity, at);
  builder.finish();

  const news = remarks.filter(({ subject }) => !existing.has(subject));
  const findings = [
    ...brokenFiles(code),
    ...builder.findings,
    ...distinctBy(news, ({ line, message }) => `${line} ${message}`),
    ...newErrorsIn(code, errorsBefore).map((error): Finding => ({ ...error, severity: 'warning', fix: CONTRADICTION })),
  ];
  return { files: code.changes, added: builder.added, findings };
}
