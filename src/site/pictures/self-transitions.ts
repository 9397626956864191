import { distinctBy } from '../../model/group-by.js';
import { looseName } from '../../model/names.js';
import { isA, type Run } from '../../model/run.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { listed, wrapped } from '../../model/words.js';

const CAPTION_WIDTH = 70;
const MOST_NAMED = 8;

/**
 * Every query would be a loop on every state, so the code's picture has only the self-transitions that a design asks
 * about, and that really happened. Its caption names the other operations that left the state as it was.
 */
export function withSelfTransitions(
  diagram: StateDiagram,
  className: string,
  runs: readonly Run[],
  designs: readonly StateDiagram[],
): StateDiagram {
  const keyOf = ({ from, event }: { readonly from: string; readonly event: string }): string =>
    `${looseName(from)} ${looseName(event)}`;
  const asked = new Set(
    designs.flatMap(({ transitions }) => transitions.filter(({ from, to }) => from === to).map(keyOf)),
  );
  const steps = runs.flatMap(({ states, objects }) =>
    states.filter(({ from, to, object: id }) => {
      const object = objects[id];
      return from === to && object !== undefined && !object.isClass && isA(object, className);
    }),
  );
  const loops = distinctBy(steps, keyOf).map(({ from, to, event, file, line }) => ({ from, to, event, file, line }));
  const others = [...new Set(loops.filter((loop) => !asked.has(keyOf(loop))).map(({ event }) => event))].sort();
  const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED - 1), 'others'] : others;
  const remark =
    others.length > 0 ? wrapped(`Left out, as they did not change the state: ${listed(named)}.`, CAPTION_WIDTH) : [];
  return {
    ...diagram,
    transitions: [...diagram.transitions, ...loops.filter((loop) => asked.has(keyOf(loop)))],
    caption: [diagram.caption, ...remark].filter(Boolean).join('\n') || undefined,
  };
}
