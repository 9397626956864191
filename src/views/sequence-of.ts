import { placeOf } from '../model/place.js';
import type { Run, View } from '../model/run.js';
import type { SequenceDiagram } from '../model/sequence-diagram.js';
import { counted, listed } from '../model/words.js';
import { Selector } from './sequence/exchanges.js';
import { fit } from './sequence/fit.js';
import { startingCalls } from './sequence/starting-calls.js';
import { draw } from './sequence/steps.js';
import { stopRemark } from './stop-remark.js';

/** A run as a sequence diagram, whose caption says what it leaves out. Throws InputError if `from` was never called. */
export function sequenceOf(run: Run, view: View): SequenceDiagram {
  const selector = new Selector(run, startingCalls(run, view), view.hide ?? []);
  const fitted = fit(selector, view.depth);
  const { lifelines, steps, overlapping, isCutShort } = draw(run, fitted);

  const omissions = [
    ...(view.hide ?? []).filter((name) => selector.hidden.has(name)),
    ...(fitted.tooDeep > 0 ? [`${counted(fitted.tooDeep, 'call')} below depth ${fitted.depth}`] : []),
    ...(isCutShort ? [`everything after the first ${fitted.room} messages`] : []),
  ];
  const caption = [
    steps.length === 0 && 'No call into the code was recorded.',
    omissions.length > 0 && `Left out: ${listed(omissions)}.`,
    overlapping.length > 0 && `Some objects are on more than one lifeline: ${listed(overlapping)}.`,
    stopRemark(run),
  ]
    .filter(Boolean)
    .join('\n');
  return { kind: 'sequence', title: run.name, ...(caption && { caption }), ...placeOf(run), lifelines, steps };
}
