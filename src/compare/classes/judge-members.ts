import { type Classifier, CONSTRUCTOR, type Operation } from '../../model/class-diagram.js';
import { type Feature, isOperation } from '../../model/class-index.js';
import type { EvidenceLine } from '../../model/finding.js';
import { distinctBy, groupBy } from '../../model/lists.js';
import { memberText } from '../../model/notation.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign, RENAME_ONE } from '../findings.js';
import { heading } from './judge-classes.js';
import { type Difference, differencesBetween, type Owned } from './member-differences.js';
import type { MemberPair } from './pair-members.js';
import { agreed, drawnName, isInFacade, type Ruling, type Sides, withoutFinding } from './sides.js';
import { namesIn } from './types.js';

const MEMBERS_OF_ERROR: readonly string[] = ['name', 'message', 'stack', 'cause', CONSTRUCTOR];

interface Judged extends MemberPair {
  readonly differences: readonly Difference[];
}

/** The verdict on each drawn member of the classes that the code has. */
export function judgeMembers(pairs: readonly MemberPair[], sides: Sides): Ruling<Feature>[] {
  const judged = pairs.map((pair) => ({
    ...pair,
    differences: pair.found && pair.fate === 'present' ? differencesBetween(pair.drawn.member, pair.found, sides) : [],
  }));
  const troubled = judged.filter(({ fate, differences }) => fate !== 'present' || differences.length > 0);
  return judged.map((pair) => {
    const verdict = judge(pair, sides);
    const isEcho =
      verdict.finding && (followsFromAClass(pair, sides) || troubled.some((other) => follows(pair, other, sides)));
    return isEcho ? withoutFinding(verdict) : verdict;
  });
}

/** The public operations of drawn classes that are not drawn, each where it is first declared. */
export function undrawnOperations(pairs: readonly MemberPair[], sides: Sides): Map<Classifier, Ruling<Operation>[]> {
  const { code, design, drawings } = sides;
  const met = groupBy(
    pairs.flatMap(({ found }) => found ?? []),
    ({ owner }) => owner,
  );
  const declares = (owner: Classifier, name: string): boolean => owner.operations.some((other) => other.name === name);
  const needsAWord = (home: Classifier, drawn: Classifier, { name, visibility = 'public' }: Operation): boolean =>
    visibility === 'public' &&
    name !== CONSTRUCTOR &&
    !met.get(home)?.some(({ member }) => member.name === name) &&
    !design.supertypes(drawn.name).some((supertype) => declares(supertype, name)) &&
    !code
      .supertypes(home.name)
      .some((above) => declares(above, name) && (drawings.has(above.name) || !isInFacade(above.name, sides)));

  return new Map(
    code.classes.flatMap((home) => {
      const drawn = drawings.get(home.name);
      if (!drawn || isInFacade(home.name, sides)) return [];
      const operations = distinctBy(
        home.operations.filter((each) => needsAWord(home, drawn, each)),
        ({ name }) => name,
      );
      return [[drawn, operations.map((operation) => undrawn(drawn, operation, sides))]];
    }),
  );
}

function undrawn(owner: Classifier, operation: Operation, { strict }: Sides): Ruling<Operation> {
  const subject = `${owner.name}.${operation.name}`;
  return {
    element: operation,
    mark: { verdict: 'only-in-code' },
    finding: finding('only-in-code', gapSeverity(strict), {
      subject,
      message: `${subject} is in the code but not in the design`,
      evidence: [inCode(operation, textOf(operation)), inDesign(owner, heading(owner))],
      fix: 'Draw it, or make it private if no other class needs it.',
    }),
  };
}

function judge(pair: Judged, sides: Sides): Ruling<Feature> {
  const { drawn, found, fate, differences } = pair;
  if (fate === 'present' && differences.length === 0) return agreed(drawn.member);
  if (!found) return absent(pair, sides);

  const subject = subjectOf(drawn);
  const evidence = [inDesign(drawn.member, textOf(drawn.member)), inCode(found.member, textOf(found.member))] as const;
  const different = (
    rule: 'different' | 'only-in-design',
    detail: string,
    claim: string,
    fix: string,
  ): Ruling<Feature> => ({
    element: drawn.member,
    mark: { verdict: 'different', detail: `code: ${detail}` },
    finding: finding(rule, 'error', { subject, message: `${subject} ${claim}`, evidence, fix }),
  });
  if (fate === 'present') {
    const claims = differences.map((each) => `${each.verb} ${each.drawn} in the design but ${each.found} in the code`);
    return different('different', differences.map((each) => each.found).join(', '), claims.join(', and '), CHANGE_ONE);
  }
  if (fate === 'moved') {
    const owner = drawnName(found.owner.name, sides);
    const fix = `Decide whether it belongs to ${drawn.owner.name} or to ${owner}, and move it on the other side.`;
    return different('different', `in ${owner}`, `is in the design, but the code has it in ${owner}`, fix);
  }
  const { name } = found.member;
  const instead = fate === 'misspelt' ? `spells it ${name}` : `has ${name} in its place`;
  const fix =
    fate === 'misspelt'
      ? RENAME_ONE
      : `If they are the same thing, rename one of them. If not, write ${drawn.member.name}.`;
  return different('only-in-design', name, `is in the design but not in the code, which ${instead}`, fix);
}

function absent({ drawn, home }: Judged, { code }: Sides): Ruling<Feature> {
  const { member } = drawn;
  const subject = subjectOf(drawn);
  const evidence: [EvidenceLine, EvidenceLine] = [inDesign(member, textOf(member)), inCode(home, heading(home))];
  const unread = code
    .lineage(home.name)
    .flatMap(({ outsideSupertypes = [] }) => outsideSupertypes)
    .find((name) => !name.endsWith('Error') || MEMBERS_OF_ERROR.includes(member.name));
  if (unread) {
    const message = `${subject} is not checked: it may come from ${unread}, which is outside the code that was read`;
    const mark = { verdict: 'unchecked', detail: `may come from ${unread}` } as const;
    return { element: member, mark, finding: finding('not-checked', 'note', { subject, message, evidence }) };
  }
  return {
    element: member,
    mark: { verdict: 'only-in-design' },
    finding: finding('only-in-design', 'error', {
      subject,
      message: `${subject} is in the design but not in the code`,
      evidence,
      fix: `Add it to ${home.name}, or remove it from the design.`,
    }),
  };
}

/** Whether the trouble is that a class or an inheritance is missing, which has a finding of its own. */
function followsFromAClass({ drawn: { member }, fate, differences }: Judged, { missing }: Sides): boolean {
  const isMissing = (type: string | undefined): boolean => namesIn(type).some((name) => missing.has(name));
  if (fate === 'present') return differences.every(({ drawn }) => isMissing(drawn));
  return fate === 'disinherited' || (!isOperation(member) && isMissing(member.type));
}

/** Whether one member's trouble only repeats another's: an override's its original's, or a getter's its field's. */
function follows(pair: Judged, cause: Judged, { design, code }: Sides): boolean {
  const [one, other] = [pair.drawn, cause.drawn];
  const isRepeated = ({ drawn, found }: Difference): boolean =>
    cause.differences.some((first) => first.drawn === drawn && first.found === found);
  if (one.owner === other.owner) {
    const isRetyped =
      pair.fate === 'present' && pair.differences.every((each) => each.verb !== 'is' && isRepeated(each));
    return isRetyped && isOperation(one.member) && !isOperation(other.member);
  }
  const descends = (sub: Judged, base: Judged): boolean =>
    design.isKindOf(sub.drawn.owner.name, base.drawn.owner.name) || code.isKindOf(sub.home.name, base.home.name);
  if (one.member.name !== other.member.name || !descends(pair, cause) || descends(cause, pair)) return false;
  return pair.fate === 'present' ? pair.differences.every(isRepeated) : cause.fate !== 'present';
}

function subjectOf({ owner, member }: Owned): string {
  return `${owner.name}.${member.name}`;
}

function textOf(member: Feature): string {
  return `${member.isStatic ? '{static} ' : ''}${member.isAbstract ? '{abstract} ' : ''}${memberText(member)}`;
}
