// Questions on who depends on whom.
import { type Classifier, isAssociation } from '../model/class-diagram.js';
import { groupsOf } from '../model/lists.js';
import { placeOf } from '../model/place.js';
import { listed } from '../model/words.js';
import { doesWork, type Draft, isOwn, type Material, one, stepOf } from './question.js';

export function holders(material: Material): Draft[] {
  const { code, own, textOf } = material;
  const lines = code.relations.filter(
    (line) => isAssociation(line) && line.from !== line.to && isOwn(line.from, material) && isOwn(line.to, material),
  );
  return groupsOf(lines, ({ to }) => to).map(([line]) => {
    const family = code.family(line.to).map(({ name }) => name);
    // A field of a wider type, or of the facade's, may hold one too.
    const mayHold = (box: Classifier): boolean =>
      code
        .lineage(box.name)
        .some(
          ({ name, attributes }) =>
            code.relationsFrom(name).some((each) => isAssociation(each) && family.includes(each.to)) ||
            attributes.some(({ type = '' }) => family.some((kin) => hasWord(type, kin))),
        );
    const others = own.filter((box) => !family.includes(box.name) && !mayHold(box));
    const usersFirst = others.toSorted(
      (a, b) => Number(hasWord(textOf(b), line.to)) - Number(hasWord(textOf(a), line.to)),
    );
    return {
      kind: 'who-holds',
      question: `Which of these declares a field that holds ${one(line.to)}, or a collection of them?`,
      right: line.from,
      wrong: usersFirst.map(({ name }) => name),
      why: `${line.from} keeps it in ${line.role}. To use an object, as a parameter does, is not to hold it.`,
      ...placeOf(line),
    };
  });
}

export function changes(material: Material): Draft[] {
  const { calls, code, own, textOf } = material;
  const sent = calls.filter(({ call }) => doesWork(call) && !call.isIndirect && isOwn(call.owner, material));
  return groupsOf(sent, ({ call }) => call.operation).flatMap((group) => {
    const { operation, owner = '' } = group[0].call;
    const declarers = own.filter(({ operations }) => operations.some(({ name }) => name === operation));
    const family = code.family(owner).flatMap(({ name }) => code.family(name));
    const homeOf = ({ caller }: (typeof group)[number]): Classifier | undefined =>
      own.find(({ name }) => name === caller?.subject.split('.')[0]);
    const sample = group.find((each) => {
      const home = homeOf(each);
      return home && !declarers.includes(home) && hasWord(textOf(home), operation);
    });
    const caller = sample && homeOf(sample);
    if (!sample || !caller || !declarers.every((box) => family.includes(box))) return [];
    const top =
      code.lineage(owner).findLast(({ operations }) => operations.some(({ name }) => name === operation))?.name ??
      owner;
    const untouched = own.filter((box) => !hasWord(textOf(box), operation));
    const knowsIt = (box: Classifier): number => Number(hasWord(textOf(box), top));
    return {
      kind: 'what-a-change-reaches',
      question: `${top}.${operation}() gains a parameter, which every caller must give. You have edited every declaration of it. Which of these must you edit too?`,
      right: caller.name,
      wrong: untouched.toSorted((a, b) => knowsIt(b) - knowsIt(a)).map(({ name }) => name),
      why: `${sample.caller?.subject} calls it. It is declared in ${listed(declarers.map(({ name }) => name))}, and the other options never name it.`,
      ...placeOf(sample.call.site ?? sample.call),
      step: stepOf(sample),
    };
  });
}

function hasWord(text: string, word: string): boolean {
  return text.split(/[^\p{L}\p{N}_$]+/u).includes(word);
}
