import type { Annotation, Element } from '../../model/element.js';
import { placeOf } from '../../model/place.js';
import type { Call, RunObject } from '../../model/run.js';
import { EDGE, type Lifeline, type Message, type SequenceDiagram, type Step } from '../../model/sequence-diagram.js';
import { ValueText } from '../../model/value-text.js';
import type { DeadEnd } from './search.js';

/** A call that the code made in the place of a drawn message. */
export interface Surprise extends DeadEnd {
  readonly call: Call;
}

/** The drawn diagram with its annotations, and each surprise just above the message that it stands in for. */
export function annotateSequence(
  diagram: SequenceDiagram,
  annotations: ReadonlyMap<Element, Annotation>,
  surprises: readonly Surprise[],
): SequenceDiagram {
  const lifelines = [...diagram.lifelines];
  const lifelineFor = (object: RunObject | undefined, { claim, progress, matcher }: DeadEnd): string => {
    if (!object) return EDGE;
    const bound = [...progress.objects].find(([, id]) => id === object.id)?.[0];
    const drawn = bound ?? [claim.receiver, claim.sender].find((party) => matcher.canBe(party, object, progress))?.id;
    if (drawn !== undefined) return drawn;
    const idle = diagram.lifelines.find(
      ({ id, className }) => className === object.className && !progress.objects.has(id),
    );
    if (idle) return idle.id;
    const id = `code ${object.className} ${object.id}`;
    if (!lifelines.some((lifeline) => lifeline.id === id)) lifelines.push(undrawnLifeline(id, object));
    return id;
  };
  const arrowFor = (surprise: Surprise): Message => {
    const { call, matcher } = surprise;
    return {
      ...placeOf(call.site ?? call),
      kind: 'call',
      from: lifelineFor(matcher.index.senderOf(call), surprise),
      to: lifelineFor(matcher.index.receiverOf(call), surprise),
      label: `${call.kind === 'constructor' ? 'create' : call.operation}(${new ValueText(matcher.index.run).ofArguments(call).join(', ')})`,
      operation: call.operation,
      call: call.id,
      mark: { verdict: 'only-in-code' },
    };
  };
  const withAnnotation = <T extends Element>(element: T): T =>
    annotations.has(element) ? { ...element, mark: annotations.get(element) } : element;
  const annotateSteps = (steps: readonly Step[]): Step[] =>
    steps.flatMap((step): Step[] => {
      if (step.kind !== 'fragment')
        return [...surprises.filter(({ claim }) => claim.message === step).map(arrowFor), withAnnotation(step)];
      return [
        {
          ...step,
          branches: step.branches.map((each) => ({ ...withAnnotation(each), steps: annotateSteps(each.steps) })),
        },
      ];
    });
  const steps = annotateSteps(diagram.steps);
  return { ...diagram, lifelines, steps };
}

function undrawnLifeline(id: string, { className, declared }: RunObject): Lifeline {
  return { id, label: `: ${className}`, className, ...declared };
}
