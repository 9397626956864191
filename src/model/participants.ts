// A literal or a module takes part in a sequence only where it has a lifeline. Elsewhere its calls are its caller's.
import { type Classifier, type Operation, simpleName } from './class-diagram.js';
import type { ClassIndex } from './class-index.js';
import { formOf } from './forms.js';
import { bareName } from './names.js';
import { allCalls, type Call, type Run, type RunObject } from './run.js';

export function modulesAmong(names: readonly string[], code: ClassIndex): Classifier[] {
  return [...new Set(names.flatMap((name) => code.meantBy(name)))].filter((box) => formOf(box) === 'module');
}

/**
 * The run with these modules as objects, whose exported functions are their operations, and with the calls into these
 * literals as calls of functions. Its log, and the ids of its calls and objects, are as they were.
 */
export function withParticipants(
  run: Run,
  modules: readonly Classifier[],
  isLeftOut: (literal: RunObject) => boolean = () => false,
): Run {
  const leftOut = new Set(run.objects.filter((each) => each.form === 'literal' && isLeftOut(each)).map(({ id }) => id));
  if (modules.length + leftOut.size === 0) return run;

  const added = modules.map(({ name, file, line }, index): RunObject => {
    return {
      id: run.objects.length + index,
      form: 'module',
      className: simpleName(name),
      ancestors: [],
      declared: { file, line },
    };
  });
  const changesTo = ({ receiver, file, subject, operation }: Call): Partial<Call> => {
    if (receiver !== undefined && !leftOut.has(receiver)) return {};
    const offeredBy = (box: Classifier): Operation | undefined =>
      box.file === file ? box.operations.find(({ name, spelling = name }) => spelling === subject) : undefined;
    // A callback has the subject of the function around it, and not its name.
    const isWhole = receiver !== undefined || operation === bareName(subject);
    const at = isWhole ? modules.findIndex(offeredBy) : -1;
    const [home, offered] = [added[at], modules[at] && offeredBy(modules[at])];
    return home && offered
      ? { kind: 'method', receiver: home.id, owner: home.className, operation: offered.name }
      : { kind: 'function', receiver: undefined, owner: undefined };
  };
  // The tree may be too deep for recursion, so the innermost calls are copied first.
  const copies = new Map<Call, Call>();
  const copiesOf = (calls: readonly Call[]): Call[] => calls.map((call) => copies.get(call) ?? call);
  for (const call of allCalls(run.calls).reverse())
    copies.set(call, { ...call, ...changesTo(call), calls: copiesOf(call.calls) });
  return { ...run, objects: [...run.objects, ...added], calls: copiesOf(run.calls) };
}
