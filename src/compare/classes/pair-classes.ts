import { type Classifier, CONSTRUCTOR, isGeneralization, simpleName } from '../../model/class-diagram.js';
import { type ClassIndex, membersOf } from '../../model/class-index.js';
import { formOf, goesBy, isDescription } from '../../model/forms.js';
import { theOnly } from '../../model/lists.js';
import { nearestMiss } from '../../model/names.js';
import { isBuiltIn } from './judge-classes.js';

/** How much of what is drawn about a class must be true of one with another name, for it to be that class. */
const LIKENESS_OF_A_RENAMED_CLASS = 0.6;

type Chooser = (drawn: Classifier, free: readonly Classifier[]) => Classifier | undefined;

/** Finds the code's class for each drawn one: by its name, then by a near miss, then by what it holds and knows. */
export function pairClasses(design: ClassIndex, code: ClassIndex): Map<string, Classifier> {
  const pairs = new Map<string, Classifier>();
  const free = new Set(code.classes);
  const likeness = likenessBetween(design, code);
  const others = (): Classifier[] => [...free].filter((box) => !formOf(box));
  const unpaired = (): Classifier[] => design.classes.filter(({ name }) => !pairs.has(name));

  const byNamesake: Chooser = (drawn) => {
    const namesakes = code.meantBy(drawn.package ? `${drawn.package}.${drawn.name}` : drawn.name);
    return namesakes
      .filter((each) => free.has(each) && !formOf(each))
      .sort((a, b) => likeness(drawn, b) - likeness(drawn, a))[0];
  };
  const byNearMiss: Chooser = (drawn, candidates) =>
    nearestMiss(simpleName(drawn.name), candidates, ({ name }) => simpleName(name));
  const byLikeness: Chooser = (drawn, candidates) => {
    // A class has the members of an interface that it is to realize, and is not that interface by another name.
    const ofItsKind = candidates.filter((other) => isDescription(other) === isDescription(drawn));
    const found = likest(ofItsKind, (other) => likeness(drawn, other));
    return found && likest(unpaired(), (rival) => likeness(rival, found)) === drawn ? found : undefined;
  };

  // A literal, an alias or a module is found by its name alone, and surely only if the drawing says which it is.
  const byForm =
    (isSure: boolean): Chooser =>
    (drawn) => {
      const [form, isOutside] = [formOf(drawn), isBuiltIn(drawn.name)];
      const mayBe = (box: Classifier): boolean =>
        isSure ? formOf(box) === form : !isOutside || simpleName(box.name) === drawn.name;
      const forms = [...free].filter((box) => formOf(box) && mayBe(box));
      const namesakes = forms.filter((box) => goesBy(box, drawn.name));
      const isExact = (box: Classifier): number => Number(box.name === drawn.name);
      const [best] = namesakes.sort((a, b) => isExact(b) - isExact(a) || likeness(drawn, b) - likeness(drawn, a));
      return (
        best ??
        (form && !isSure
          ? byNearMiss(
              drawn,
              forms.filter((box) => formOf(box) === form),
            )
          : undefined)
      );
    };
  const byName: Chooser = ({ name }) => code.named(name);
  const byLiteral: Chooser = (drawn) => [...free].find((box) => formOf(box) === 'literal' && goesBy(box, drawn.name));

  for (const choose of [byForm(true), byName, byNamesake, byLiteral, byNearMiss, byLikeness, byForm(false)]) {
    for (const drawn of unpaired()) {
      const found = choose(drawn, others());
      if (found && free.delete(found)) pairs.set(drawn.name, found);
    }
  }
  return pairs;
}

function likest(
  candidates: readonly Classifier[],
  likeness: (candidate: Classifier) => number,
): Classifier | undefined {
  const scores = candidates.map(likeness);
  const best = Math.max(LIKENESS_OF_A_RENAMED_CLASS, ...scores);
  return theOnly(candidates.filter((_, index) => scores[index] === best));
}

/** The share of a drawn class's members and lines that a class of the code has too. */
function likenessBetween(design: ClassIndex, code: ClassIndex): (drawn: Classifier, found: Classifier) => number {
  const [drawnTraits, foundTraits] = [traitsIn(design), traitsIn(code)];
  return (drawn, found) => {
    const wanted = [...(drawnTraits.get(drawn.name) ?? [])];
    const offered = foundTraits.get(found.name) ?? new Set();
    const members = memberNames(drawn);
    // Two classes may well stand in the same place: if members are drawn, one at least must be shared.
    if (members.length > 0 && !members.some((name) => offered.has(name))) return 0;
    return wanted.filter((trait) => offered.has(trait)).length / Math.max(1, wanted.length);
  };
}

function traitsIn({ classes, relations }: ClassIndex): Map<string, Set<string>> {
  const traits = new Map(classes.map((each) => [each.name, new Set(memberNames(each))]));
  for (const relation of relations) {
    const { from, to } = relation;
    const [upward, downward] = isGeneralization(relation) ? ['extends', 'extended by'] : ['linked to', 'linked to'];
    traits.get(from)?.add(`${upward} ${from === to ? 'itself' : simpleName(to)}`);
    traits.get(to)?.add(`${downward} ${from === to ? 'itself' : simpleName(from)}`);
  }
  return traits;
}

function memberNames(owner: Classifier): string[] {
  return membersOf(owner)
    .map(({ name }) => name)
    .filter((name) => name !== CONSTRUCTOR);
}
