import { type Classifier, CONSTRUCTOR } from '../../model/class-diagram.js';
import { type Feature, isOperation, membersOf } from '../../model/class-index.js';
import { groupBy, theOnly } from '../../model/lists.js';
import { nearestMiss, reads, shareAWord, writes } from '../../model/names.js';
import { judgeConstant } from './first-values.js';
import { differencesBetween, type Owned } from './member-differences.js';
import { isInFacade, lostSupertypes, type Sides } from './sides.js';

/** A drawn member, and what became of it. */
export interface MemberPair {
  readonly drawn: Owned;
  /** The code's class for the class that it is drawn in. */
  readonly home: Classifier;
  /** `disinherited` is a member that the class would have, if it had the supertypes that are drawn. */
  readonly fate: 'present' | 'misspelt' | 'moved' | 'renamed' | 'disinherited' | 'absent';
  readonly found?: Owned;
}

/** Finds the code's member for each drawn one: by its name, then by a near miss, in another class, or by its signature. */
export function pairMembers(sides: Sides): MemberPair[] {
  const pairs = sides.design.classes.flatMap((owner) => {
    const home = sides.counterparts.get(owner.name);
    return home ? membersOf(owner).map((member) => byName({ owner, member }, home, sides)) : [];
  });
  const taken = new Set(pairs.map(({ found }) => found?.member));
  const isFree = ({ member }: Owned): boolean => !taken.has(member) && member.name !== CONSTRUCTOR;
  const byNameInCode = groupBy(sides.code.classes.flatMap(ownedBy), ({ member }) => member.name);

  const guesses = {
    misspelt: ({ drawn, home }: MemberPair) =>
      nearestMiss(
        drawn.member.name,
        sides.code.lineage(home.name).flatMap(ownedBy).filter(isFree),
        ({ member }) => member.name,
      ),
    moved: ({ drawn }: MemberPair) =>
      elsewhere(drawn, (byNameInCode.get(drawn.member.name) ?? []).filter(isFree), sides),
    renamed: (pair: MemberPair) => underAnotherName(pair, pairs, ownedBy(pair.home).filter(isFree), sides),
  };
  for (const fate of ['misspelt', 'moved', 'renamed'] as const) {
    for (const [index, pair] of pairs.entries()) {
      const found = pair.fate === 'absent' && pair.drawn.member.name !== CONSTRUCTOR ? guesses[fate](pair) : undefined;
      if (!found) continue;
      pairs[index] = { ...pair, fate, found };
      taken.add(found.member);
    }
  }
  return pairs;
}

function ownedBy(owner: Classifier): Owned[] {
  return membersOf(owner).map((member) => ({ owner, member }));
}

function byName(drawn: Owned, home: Classifier, sides: Sides): MemberPair {
  const { member } = drawn;
  const meeting = (owner: Classifier): Owned[] => ownedBy(owner).filter((other) => canMeet(member, other.member));
  const nearest =
    sides.code
      .lineage(home.name)
      .map(meeting)
      .find((candidates) => candidates.length > 0) ?? [];
  const misfit = (other: Owned): number =>
    2 * differencesBetween(member, other, sides).length + (isSameKind(member, other.member) ? 0 : 1);
  const [found] = nearest.toSorted((a, b) => misfit(a) - misfit(b));
  if (found) return { drawn, home, fate: 'present', found };
  if (member.name === CONSTRUCTOR && isOperation(member) && member.parameters.length === 0) {
    return { drawn, home, fate: 'present' };
  }
  const wasInherited = lostSupertypes(drawn.owner.name, sides).flatMap(meeting).length > 0;
  return { drawn, home, fate: wasInherited ? 'disinherited' : 'absent' };
}

/** A member of the same name can, and so can a property that a drawn getter or setter would give access to. */
function canMeet(drawn: Feature, found: Feature): boolean {
  if (!isOperation(drawn) || isOperation(found)) return drawn.name === found.name;
  if (drawn.name === found.name && (!found.spelling || drawn.spelling)) return true;
  const visibility = found.visibility ?? 'public';
  if (visibility !== 'public' && visibility !== drawn.visibility) return false;
  if (reads(drawn.name, found.name)) return found.accessor !== 'set';
  return writes(drawn.name, found.name) && !found.isReadonly && found.accessor !== 'get';
}

function elsewhere(drawn: Owned, namesakes: readonly Owned[], sides: Sides): Owned | undefined {
  const isCandidate = ({ owner }: Owned): boolean => sides.drawings.has(owner.name) || !isInFacade(owner.name, sides);
  const alike = namesakes.filter((other) => isSameKind(drawn.member, other.member) && isCandidate(other));
  const overrides = ({ owner }: Owned): boolean =>
    sides.code
      .supertypes(owner.name)
      .some(
        (above) => !isInFacade(above.name, sides) && above.operations.some(({ name }) => name === drawn.member.name),
      );
  const originals = alike.filter((other) => !overrides(other));
  // An operation that moves often changes its parameters. A field of another type is just another field.
  const fitting = originals.filter((other) => differencesBetween(drawn.member, other, sides).length === 0);
  return theOnly(fitting) ?? (isOperation(drawn.member) ? theOnly(originals) : undefined);
}

function underAnotherName(
  pair: MemberPair,
  pairs: readonly MemberPair[],
  free: readonly Owned[],
  sides: Sides,
): Owned | undefined {
  const found = theOnly(free.filter((other) => couldBe(pair.drawn, other, sides)));
  const isRival = (other: MemberPair): boolean =>
    other !== pair &&
    other.fate === 'absent' &&
    other.home === pair.home &&
    found !== undefined &&
    couldBe(other.drawn, found, sides);
  return pairs.some(isRival) ? undefined : found;
}

function couldBe({ owner, member }: Owned, other: Owned, sides: Sides): boolean {
  const found = other.member;
  if (!isSameKind(member, found) || differencesBetween(member, other, sides).length > 0) return false;
  if (!isOperation(member) && judgeConstant(member, other, sides)?.kind === 'false') return false;
  if (isOperation(member) && isOperation(found)) {
    const isHelper = !member.visibility && (found.visibility ?? 'public') !== 'public';
    const isDrawnAbove = sides.design
      .supertypes(owner.name)
      .some(({ operations }) => operations.some(({ name }) => name === found.name));
    const isAlike = member.parameters.length === found.parameters.length || shareAWord(member.name, found.name);
    return isAlike && !isHelper && !isDrawnAbove;
  }
  const isDrawnAsLine = sides.design.relationsFrom(owner.name).some(({ role }) => role === found.name);
  const holdsAClass = sides.code.relationsFrom(other.owner.name).some(({ role }) => role === found.name);
  return !isDrawnAsLine && (!holdsAClass || ('type' in member && member.type !== undefined));
}

function isSameKind(one: Feature, other: Feature): boolean {
  return isOperation(one) === isOperation(other);
}
