import { placeOf } from '../../model/place.js';
import type { Run } from '../../model/run.js';
import { endingTest } from '../design/ending.js';
import { signOfLife } from '../design/survival.js';
import { alwaysPrecedes, isMessageMoment, type Moment, type Timeline } from '../design/timeline.js';
import { objection, type Objection, type Rule } from '../rule.js';

const REMOVE = 'Remove the X: a lifeline may simply run to the foot of the diagram.';

export const needlessDestroy: Rule = {
  name: 'needless-destroy',
  severity: 'warning',
  why: 'An X says that the object ceases to exist, not that its part in the scenario is over.',
  check: (design) =>
    design.sequences.flatMap((timeline) => {
      const isExplained = endingTest(timeline, design);
      return timeline.diagram.lifelines.flatMap(({ id }) => {
        const cross = timeline.historyOf(id).find(({ step }) => step.kind === 'destroy');
        if (!cross) return [];
        const disproof = usedAgain(cross, id, timeline) ?? calledAgain(cross, id, timeline, design.runs);
        return disproof ?? (isExplained(id) ? [] : unexplained(cross, timeline.nameOf(id)));
      });
    }),
};

/** A last reply may follow the X, and so may a new object on the same lifeline. */
function usedAgain(cross: Moment, id: string, timeline: Timeline): Objection | undefined {
  const messages = timeline.historyOf(id).filter(isMessageMoment);
  const next = messages.find((moment) => moment.step.kind !== 'reply' && alwaysPrecedes(cross, moment))?.step;
  if (!next || (next.kind === 'create' && next.to === id)) return undefined;
  const name = timeline.nameOf(id);
  const message = `${name} ends in an X, but takes part in a message after it, on line ${next.line}.`;
  return objection(cross.step, name, message, 'Remove the X, or move it below the last use of the object.');
}

function calledAgain(cross: Moment, id: string, timeline: Timeline, runs: readonly Run[]): Objection | undefined {
  const sign = signOfLife(timeline, id, cross, runs);
  if (!sign) return undefined;
  const name = timeline.nameOf(id);
  const message = `${name} ends in an X, but in the run "${sign.run.name}" it is still called afterwards.`;
  const evidence = [
    { ...placeOf(cross.step), label: 'design', text: `destroy ${name}` },
    { ...placeOf(sign.call.site ?? sign.call), label: 'code', text: `${sign.call.operation}()` },
  ];
  return { ...objection(cross.step, name, message, REMOVE), evidence };
}

function unexplained(cross: Moment, name: string): Objection {
  const fix = `${REMOVE} If the object does end here, say so in a message or a note, such as "is destroyed".`;
  return objection(cross.step, name, `${name} ends in an X, but nothing in the scenario destroys it.`, fix);
}
