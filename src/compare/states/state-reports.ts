import { ClassIndex, hasOperations } from '../../model/class-index.js';
import type { EvidenceLine } from '../../model/finding.js';
import { isDescription } from '../../model/forms.js';
import { looseName } from '../../model/names.js';
import { type State, type StateDiagram, TERMINAL } from '../../model/state-diagram.js';
import { type Behaviour, nameOf, type Report } from '../behaviour.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign, RENAME_ONE } from '../findings.js';
import { type Machine, transitionText, type Trigger } from './machine.js';
import type { Mismatch } from './pair-transitions.js';
import { nearlyNamed, type ObservedTransition, type Subject } from './subject.js';

/** Why there is nothing to hold a diagram against: no class, no object of it, or no state to read. */
export function unobservedReport(diagram: StateDiagram, subject: Subject | undefined, behaviour: Behaviour): Report {
  const drawn = inDesign(diagram, diagram.title ? `title ${diagram.title}` : 'no title');
  if (!subject) {
    const near = nearlyNamed(diagram, behaviour);
    const message = `${nameOf(diagram)} names no class of the code in its title, so no object can be held against it`;
    const fix = `Put the class's name in the title, as in "title States of ${near ?? 'Order'}".`;
    return {
      finding: finding('not-checked', 'error', {
        subject: diagram.title ?? 'state diagram',
        message,
        evidence: [drawn],
        fix,
      }),
    };
  }
  const { name, className, hasObjects, unreadable } = subject;
  if (unreadable) {
    const { isStub } = unreadable;
    const report = finding(isStub ? 'not-started' : 'not-checked', isStub ? 'note' : 'error', {
      subject: name,
      message: `${nameOf(diagram)} is not checked, because the state of ${name} could not be read`,
      evidence: [inCode(unreadable, unreadable.message), drawn],
      fix: isStub
        ? 'Write the body that the state is read through.'
        : 'Make the state readable at any time, without throwing.',
    });
    return { finding: report, cause: `unreadable ${name}` };
  }
  const evidence = [drawn, ...behaviour.code.meantBy(className).map((found) => inCode(found, found.name))] as const;
  if (!hasObjects && isPlainData(className, behaviour.code)) {
    const message = `${nameOf(diagram)} is not checked: ${name} is plain data, and only an object with operations has events`;
    const fix = `Give ${name} the operations that return its next value, in a class or an object literal.`;
    return { finding: finding('not-checked', 'error', { subject: name, message, evidence, fix }), cause: `no ${name}` };
  }
  if (!hasObjects) {
    const message = `No run has an object of ${name}, so its states cannot be held against the design`;
    return {
      finding: finding('not-exercised', 'error', {
        subject: name,
        message,
        evidence,
        fix: `Add a scenario that makes and uses a ${name}.`,
      }),
      cause: `no ${name}`,
    };
  }
  const message = `${name} has no state that can be read`;
  const fix = `Give it a member named "state", or export a reader from the scenarios: states = { ${className}: (object) => … }.`;
  return {
    finding: finding('not-checked', 'error', { subject: name, message, evidence, fix }),
    cause: `unreadable ${name}`,
  };
}

/** Whether a type only describes objects, and gives them no operation. */
export function isPlainData(name: string, classes: ClassIndex): boolean {
  const boxes = classes.meantBy(name);
  return (
    boxes.length > 0 &&
    boxes.every((box) => classes.family(box.name).every((each) => isDescription(each) && !hasOperations(each)))
  );
}

export function renamedStateReport(state: State, codeName: string, { name, steps }: Subject): Report {
  const sighting = steps
    .filter(({ to }) => to === codeName)
    .slice(0, 1)
    .map(seen);
  const message = `The state "${state.name}" of ${name} is in the design but not in the code, which has "${codeName}" in its place`;
  const report = finding('only-in-design', 'error', {
    subject: name,
    message,
    evidence: [inDesign(state, state.name), ...sighting],
    fix: RENAME_ONE,
  });
  return { finding: report, cause: `state ${name} ${looseName(state.name)}` };
}

export function mismatchReport({ path, step, differsIn }: Mismatch, { name }: Subject): Report {
  const { arrow } = path.triggers[0];
  const instead = {
    event: `that happens on ${step.event}`,
    target: path.from === TERMINAL ? `it starts in "${step.to}"` : `it goes to "${step.to}"`,
    source: `it comes from "${step.from}"`,
    direction: 'it goes the other way',
  }[differsIn];
  const report = finding('different', 'error', {
    subject: subjectFor(name, path.event),
    message: `${name} ${moveInWords(path)} in the design, but in the code ${instead}`,
    evidence: [inDesign(arrow, transitionText(path)), seen(step)],
    fix: CHANGE_ONE,
  });
  return { finding: report, cause: differsIn === 'event' ? `event ${name} ${path.event} ${step.event}` : undefined };
}

/** The steps into and out of one undrawn state have one cause. */
export function undrawnReport(
  step: ObservedTransition,
  diagram: StateDiagram,
  machine: Machine,
  { name }: Subject,
): Report {
  const newState = [step.to, step.from].find((state) => state !== TERMINAL && !machine.stateNamed(state));
  const report = finding('only-in-code', 'error', {
    subject: subjectFor(name, step.event),
    message: `${name} ${moveInWords(step)} in the code but not in the design${newState ? `, which has no state "${newState}"` : ''}`,
    evidence: [seen(step), inDesign(diagram, diagram.title ?? name)],
    fix: 'Draw this transition, or stop the code from making it.',
  });
  return { finding: report, cause: `step ${name} ${newState ?? transitionText(step)}` };
}

export function untakenReport({ arrow, event }: Trigger, { name }: Subject, { strict }: Behaviour): Report {
  const report = finding('not-exercised', gapSeverity(strict), {
    subject: subjectFor(name, event),
    message: `${name} ${moveInWords({ ...arrow, event })} in the design, but that never happened in any run`,
    evidence: [inDesign(arrow, transitionText(arrow))],
    fix: 'Add a scenario in which it happens. If one should already, the code does not do it.',
  });
  return { finding: report, awaits: [event] };
}

export function unseenStateReport(state: State, { name }: Subject, { strict }: Behaviour): Report {
  const message = `No ${name} was in the state "${state.name}" in any run, and no transition leads to it`;
  const fix = 'Draw the way into it, or remove it from the design.';
  return {
    finding: finding('not-exercised', gapSeverity(strict), {
      subject: name,
      message,
      evidence: [inDesign(state, state.name)],
      fix,
    }),
  };
}

export function finalReport({ arrow }: Trigger, { name }: Subject): Report {
  const message = `The end of ${name} after "${arrow.from}" is not checked: a run does not show when an object ceases to be`;
  return {
    finding: finding('not-checked', 'note', {
      subject: name,
      message,
      evidence: [inDesign(arrow, transitionText(arrow))],
    }),
  };
}

function moveInWords({ from, to, event }: Pick<ObservedTransition, 'from' | 'to' | 'event'>): string {
  if (from === TERMINAL) return `starts in "${to}"`;
  return `${from === to ? `stays in "${to}"` : `goes from "${from}" to "${to}"`}${event && ` on ${event}`}`;
}

function subjectFor(className: string, event: string): string {
  return event ? `${className}.${event}` : className;
}

function seen(step: ObservedTransition): EvidenceLine {
  return inCode(step, `${transitionText(step)}, in the run "${step.run}"`);
}
