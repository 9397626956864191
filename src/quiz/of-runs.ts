// Questions that the recorded runs answer. One is asked only if every run gives it the same answer.
import { distinctBy, groupsOf, theOnly } from '../model/lists.js';
import { placeOf } from '../model/place.js';
import { allCalls, type Call, type Run } from '../model/run.js';
import { TERMINAL } from '../model/state-diagram.js';
import { ValueText } from '../model/value-text.js';
import { isReference } from '../model/value.js';
import { listed } from '../model/words.js';
import { classOf, doesWork, type Draft, isOwn, type Material, objectName, one, type Sent, stepOf } from './question.js';

const MOST_FIELDS = 4;

export function nextMessages(material: Material): Draft[] {
  const received = material.calls.filter((each) => doesWork(each.call) && isOwn(classOf(each), material));
  const textOf = (run: Run, call: Call): string => `${call.operation}(), to ${one(classOf({ run, call }))}`;
  const textsOf = ({ run, call }: Sent): string[] =>
    sentBy(call)
      .filter(({ kind }) => kind === 'method')
      .map((each) => textOf(run, each));
  return groupsOf(received, (each) => `${classOf(each)}.${each.call.operation}`).flatMap((group) => {
    const sending = group.filter(({ call }) => sentBy(call).length > 0);
    const [sample] = sending;
    const first = sample && sentBy(sample.call)[0];
    const isSame = ({ run, call }: Sent): boolean =>
      sample !== undefined && first !== undefined && textOf(run, sentBy(call)[0] ?? call) === textOf(sample.run, first);
    if (!sample || first?.kind !== 'method' || !sending.every(isSame)) return [];
    const className = classOf(sample);
    const others = [...sending, ...received.filter((each) => classOf(each) === className)];
    const later = [...new Set(others.flatMap(textsOf))].filter((text) => !text.startsWith(`${first.operation}(`));
    const known = new Set(sending.flatMap(({ run, call }) => sentBy(call).map((each) => classOf({ run, call: each }))));
    const elsewhere = material.calls.filter(
      (each) => each.call.kind === 'method' && each.call.operation !== first.operation && known.has(classOf(each)),
    );
    // With one message alone, there is no order to know.
    if (new Set(sending.flatMap(textsOf)).size < 2) return [];
    return {
      kind: 'next-message',
      question: `In the scenarios, ${one(className)} receives ${sample.call.operation}(). Which method of another object is called first? One such as getName() counts.`,
      right: textOf(sample.run, first),
      wrong: [...later, ...elsewhere.map(({ run, call }) => textOf(run, call))],
      why: `In "${sample.run.name}", ${sample.call.subject} leads to ${listed([...new Set(textsOf(sample).map((text) => text.replace(/,.*/, '')))].slice(0, MOST_FIELDS))}, in that order.`,
      ...placeOf(first.site ?? first),
      step: stepOf({ run: sample.run, call: first }),
    };
  });
}

/** What goes to other objects, whether directly or through the receiver's own operations and functions. */
function sentBy({ receiver, calls }: Call): Call[] {
  const waiting = calls.toReversed();
  const sent: Call[] = [];
  for (let call = waiting.pop(); call; call = waiting.pop()) {
    if (call.receiver !== undefined && call.receiver !== receiver) sent.push(call);
    else for (const inner of call.calls.toReversed()) waiting.push(inner);
  }
  return sent;
}

export function whoseCode(material: Material): Draft[] {
  const { calls, code } = material;
  const sent = calls.filter(
    (each) => doesWork(each.call) && !each.call.isSuper && isOwn(classOf(each), material) && each.call.site,
  );
  return groupsOf(sent, (each) => `${classOf(each)}.${each.call.operation}`).flatMap((group) => {
    const [sample] = group;
    const { call, caller } = sample;
    const className = classOf(sample);
    const lineage = code.lineage(className).filter(({ kind }) => kind !== 'interface');
    const root = lineage.at(-1);
    if (
      !lineage[1] ||
      !root ||
      !call.owner ||
      !isOwn(call.owner, material) ||
      group.some((each) => each.call.owner !== call.owner)
    )
      return [];
    const kin = [...lineage, ...code.kindsOf(root.name)].map(({ name }) => name);
    return {
      kind: 'whose-code',
      question: `${caller?.subject ?? 'A scenario'} sends ${call.operation}() to ${one(className)}. Which class's version of it runs?`,
      right: call.owner,
      wrong: kin.filter((name) => name !== call.owner),
      why:
        call.owner === className
          ? `${className} has its own ${call.operation}(), and an object's own class comes first.`
          : `${className} has no ${call.operation}() of its own, and inherits that of ${call.owner}.`,
      ...placeOf(call),
      step: stepOf(sample),
    };
  });
}

export function creators(material: Material): Draft[] {
  const { calls, own, code } = material;
  const made = calls.filter((each) => each.call.kind === 'constructor' && isOwn(classOf(each), material));
  const homeOf = ({ caller }: Sent): string => caller?.subject.split('.')[0] ?? '';
  const shown = (name: string): string => (code.named(name) ? name : `${name}()`);
  return groupsOf(made, classOf).flatMap((group) => {
    const [sample] = group;
    const [className, maker] = [classOf(sample), theOnly([...new Set(group.map(homeOf))])];
    const isWritten = (name: string): boolean =>
      own.some((box) => box.name === name && material.textOf(box).includes(`new ${className}`));
    if (
      !maker ||
      maker === className ||
      sample.run.objects[sample.call.receiver ?? -1]?.form ||
      code.kindsOf(className).length > 1
    )
      return [];
    if (
      code.named(maker)
        ? !isWritten(maker)
        : !/^[\p{L}_$][\p{L}\d_$]*$/u.test(maker) || own.some(({ name }) => isWritten(name))
    )
      return [];
    const users = calls.filter((each) => classOf(each) === className).map(homeOf);
    const knowers = own.filter((box) => material.textOf(box).includes(className)).map(({ name }) => name);
    const others = [...knowers, ...users, ...made.map(homeOf), ...own.map(({ name }) => name)].filter(
      (name) => isOwn(name, material) || made.some((each) => homeOf(each) === name),
    );
    return {
      kind: 'who-creates',
      question: `In whose code is "new ${className}(…)" written?`,
      right: shown(maker),
      wrong: others
        .filter((name) => /^\w+$/.test(name) && ![maker, className].includes(name) && !isWritten(name))
        .map(shown),
      why: `In every run, ${sample.caller?.subject} makes it.`,
      ...placeOf(sample.call.site ?? sample.call),
      step: stepOf(sample),
    };
  });
}

export function howMany(material: Material): Draft[] {
  // A callback has the subject of the operation that it is written in, and arguments of its own.
  const isFree = ({ call, caller }: Sent): boolean =>
    call.kind === 'function' && !call.isIndirect && !call.subject.includes('.') && caller?.subject !== call.subject;
  const isPlain = (sent: Sent): boolean =>
    (doesWork(sent.call) || isFree(sent)) && sent.call.arguments.some((value) => typeof value === 'number');
  const textOf = ({ run, call }: Sent): string => `${call.subject}(${new ValueText(run).ofArguments(call).join(', ')})`;
  const countsIn = ({ run, call }: Sent): Map<string, number> => {
    const made = allCalls(call.calls).filter(({ kind }) => kind === 'constructor');
    return new Map(
      groupsOf(made, (each) => classOf({ run, call: each })).map((group) => [
        classOf({ run, call: group[0] }),
        group.length,
      ]),
    );
  };
  const makers = material.calls.filter(
    (each) => isPlain(each) && material.code.classes.some(({ file }) => file === each.call.file),
  );
  return groupsOf(
    makers.filter((each) => countsIn(each).size > 1),
    ({ call }) => call.subject,
  ).flatMap(([sample]) => {
    const text = textOf(sample);
    const counts = countsIn(sample);
    const same = makers.filter((each) => each.call.subject === sample.call.subject && textOf(each) === text);
    if (text.includes('…')) return [];
    // Most classes have one object, so to ask often would teach that answer.
    const asked = distinctBy([...counts].reverse(), ([, count]) => count).filter(
      ([name]) => name !== sample.call.subject,
    );
    return asked
      .filter(
        ([name, count]) =>
          isOwn(name, material) &&
          material.code.kindsOf(name).length === 1 &&
          same.every((each) => countsIn(each).get(name) === count),
      )
      .map(([name, count]): Draft => ({
        kind: 'how-many',
        question: `In the scenario "${sample.run.name}", how many ${name} objects are made while ${text} runs?`,
        right: String(count),
        wrong: [...counts.values(), 0, count + 1, count - 1, count * 2, count + 2]
          .filter((each) => each !== count)
          .map(String),
        why: `It makes ${listed([...counts].map(([each, number]) => `${number} ${each}`))}.`,
        ...placeOf(sample.call),
        step: stepOf(sample),
      }));
  });
}

export function nextStates(material: Material): Draft[] {
  const steps = material.runs.flatMap((run) => {
    const calls = allCalls(run.calls);
    const text = new ValueText(run, true);
    return run.states.flatMap((step) => {
      const [call, object] = [calls[step.call], run.objects[step.object]];
      if (
        !call ||
        !object ||
        step.from === TERMINAL ||
        call.receiver !== step.object ||
        !doesWork(call) ||
        !isOwn(object.className, material)
      )
        return [];
      if (step.successor !== undefined || call.outcome?.isThrown || call.arguments.some(isReference)) return [];
      const fields = [...text.ofFields(object, call.start)].filter(
        ([name, value]) => name !== 'state' && /^[-\d[\], .]+$|^(true|false)$/.test(value),
      );
      const holding = fields[0]
        ? `, with ${listed(fields.slice(0, MOST_FIELDS).map(([name, value]) => `${name} = ${value}`))}`
        : '';
      const question = `Your ${objectName(object.className)} is in the state "${step.from}"${holding}. It receives ${call.operation}(${text.ofArguments(call).join(', ')}). What state is it in afterwards?`;
      return { run, call, step, question, className: object.className };
    });
  });
  const statesOf = (className: string): string[] =>
    steps.filter((each) => each.className === className).flatMap(({ step }) => [step.from, step.to]);
  const changesState = ({ className, step }: (typeof steps)[number]): boolean =>
    steps.some(
      (each) => each.className === className && each.step.event === step.event && each.step.from !== each.step.to,
    );
  const certain = groupsOf(steps.filter(changesState), ({ question }) => question).filter((group) =>
    group.every(({ step }) => step.to === group[0].step.to),
  );
  return groupsOf(
    certain.map(([first]) => first),
    ({ className, step }) => JSON.stringify([className, step.from, step.event, step.to]),
  ).map(([{ run, call, step, question, className }]) => ({
    kind: 'next-state',
    question,
    right: step.to,
    wrong: statesOf(className).filter((state) => state !== step.to),
    why: `In "${run.name}", ${call.subject} ${step.from === step.to ? 'leaves it in' : `takes it from "${step.from}" to`} "${step.to}".`,
    ...placeOf(call),
    step: stepOf({ run, call }),
  }));
}
