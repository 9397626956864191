// What the heading of a loop claims: how many passes it makes, or that it reaches every object of a collection.
import { Heap } from '../../../model/heap.js';
import { looseName } from '../../../model/names.js';
import type { Call } from '../../../model/run.js';
import { allMessages, type Branch, type Step } from '../../../model/sequence-diagram.js';
import { counted } from '../../../model/words.js';
import { isWithin, type Bounds } from '../../claims/bounds.js';
import { heldObjects } from '../../claims/holdings.js';
import { HELD, placeholder, unchecked, type Outcome, type Statement } from '../../claims/result.js';
import { isCallOf, observable, subjectOf, type Claim } from '../claims.js';
import type { GuardedBranch } from '../guarded-messages.js';
import { matchesOf, START, type Match } from '../progress.js';
import { certainMessages } from '../route.js';
import { valueOfName } from './drawn-value.js';
import { Guard } from './guards.js';
import { objectNameOf } from './names.js';
import { encloses, falseAt, nextMatch, type Drawing, type Moment, type ValueClaim } from './value-claim.js';

const RANGE = /^\(?(?<least>\d+) ?(?:(?:,|\.\.|to) ?(?<most>\d+|\*))?\)?(?: times?| ?x)?$/i;
const NAMED_TIMES = /^(?<name>[\p{L}_][\p{L}\p{N}_]*) times$/u;
const EACH = /^(?:for ?)?(?:each|every) (?<name>[\p{L}_][\p{L}\p{N}_]*)$/iu;

/** Whether a loop's heading says how often it goes round, or over what. */
export function isCounting(heading: string): boolean {
  return [RANGE, NAMED_TIMES, EACH].some((form) => form.test(heading));
}

export function loopClaim(branch: GuardedBranch, drawing: Drawing): ValueClaim {
  const { guard } = branch;
  const inside = observable(allMessages(branch.steps), drawing.claims);
  const subject = inside[0] ? subjectOf(inside[0]) : guard;
  const statement: Statement = {
    element: branch.drawn ?? branch,
    kind: 'loop',
    subject,
    text: `loop ${guard}`,
    name: `The loop around ${subject}`,
  };
  const claimOn = (judge: (match: Match, moment: Moment) => Outcome, wanted?: Claim): ValueClaim => ({
    ...statement,
    at: branch,
    judge: (moment) => {
      const match = wanted ? matchesOf(moment.now).find(({ claim }) => claim === wanted) : nextMatch(moment);
      if (match && inside.includes(match.claim)) return judge(match, moment);
      return match || moment.isEnd ? unchecked('a run does not show its passes') : undefined;
    },
  });

  const { least, most = least } = RANGE.exec(guard)?.groups ?? {};
  if (least !== undefined) {
    const bounds = { least: Number(least), most: most === '*' ? Infinity : Number(most) };
    return claimOn((match, moment) => judgeCount(bounds, match, branch, moment, drawing));
  }
  const count = NAMED_TIMES.exec(guard)?.groups?.name;
  if (count !== undefined) {
    const judge = (match: Match, moment: Moment): Outcome => {
      const times = valueOfName(count, branch, moment, drawing, true);
      if (typeof times !== 'number') return placeholder(count);
      return judgeCount({ least: times, most: times }, match, branch, moment, drawing);
    };
    return { ...claimOn(judge), uses: [count] };
  }
  const each = looseName(EACH.exec(guard)?.groups?.name ?? '');
  const isNamed = ({ receiver, sender }: Claim): boolean => {
    const lifeline = drawing.diagram.lifelines.find(({ id }) => id === receiver.id);
    const names = [receiver.id, receiver.name, (lifeline && objectNameOf(lifeline)) ?? ''];
    return receiver !== sender && names.some((name) => name && looseName(name) === each);
  };
  const visit = observable(certainMessages(branch.steps), drawing.claims).find(isNamed);
  return visit ? claimOn(judgeEach, visit) : new Guard(branch, guard.replace(/^while /i, ''), drawing).whenTaken();
}

/** Code may repeat with a loop, with several, by recursion or by saying a thing twice, so the calls are counted too. */
function judgeCount(bounds: Bounds, match: Match, branch: Branch, moment: Moment, drawing: Drawing): Outcome {
  const { claim, call } = match;
  const { index } = moment.matcher;
  const isLike = (other: Claim): boolean =>
    other.codeName === claim.codeName && other.sender.name === claim.sender.name;
  const inLoop = observable(allMessages(branch.steps), drawing.claims).filter(isLike);
  const alike = inLoop.filter(({ receiver }) => receiver.className === claim.receiver.className);

  const origin = index.originOf(call);
  const frame = matchesOf(moment.here).findLast((each) => each.claim.message === claim.within)?.call ?? origin;
  const scene = matchesOf(moment.here).find((each) => encloses(each.call, call))?.call ?? origin;
  const loops = [];
  for (let pass = call.pass; pass && pass.step > (scene?.start ?? -1); pass = pass.outer) loops.unshift(pass.loop);
  const drawn = loopsAround(claim, drawing.diagram.steps);
  const depth = drawn.indexOf(branch);
  const isNestedAsDrawn = drawn.length > 1 && loops.length === drawn.length;
  const passes = (isNestedAsDrawn ? loops.slice(depth, depth + 1) : loops).map((loop) => loop.passes);
  const calls = moment.matcher.callsFor(claim, frame).filter((each) => frame || !index.senderOf(each));
  const repeats = Math.floor(calls.length / alike.length);
  const counts = [...passes, ...(isNestedAsDrawn ? [] : [repeats])];
  if (counts.some((count) => isWithin(count, bounds))) return HELD;

  const isDrawnElsewhere = [...drawing.claims.values()].some((other) => isLike(other) && !inLoop.includes(other));
  const isShared =
    isDrawnElsewhere || inLoop.length > alike.length || (drawn.length > 1 && !isNestedAsDrawn) || alike.length > 1;
  if (isShared && bounds.least <= repeats) return unchecked('other messages share its calls');
  return falseAt(call, moment, `it makes ${counted(passes.at(-1) ?? repeats, 'pass')}`);
}

/** Outermost first. */
function loopsAround(claim: Claim, steps: readonly Step[]): Branch[] {
  return steps.flatMap((step) => {
    if (step.kind !== 'fragment') return [];
    const branch = step.branches.find((each) => allMessages(each.steps).includes(claim.message));
    return branch ? [...(step.operator === 'loop' ? [branch] : []), ...loopsAround(claim, branch.steps)] : [];
  });
}

/** The code may ask each object first, and send the message only to some: that reaches them all too. */
function judgeEach({ claim, call }: Match, moment: Moment): Outcome {
  const { run, matcher } = moment;
  const origin = matcher.index.originOf(call);
  const fields = origin?.receiver === undefined ? undefined : Heap.of(run).fieldsAt(origin.receiver, call.start);
  if (call.kind === 'constructor') return unchecked('its objects do not exist before it');
  // A module keeps nothing, so what it goes through is what it was given.
  const values = run.objects[origin?.receiver ?? -1]?.form === 'module' ? origin?.arguments : fields?.values();
  const held = [...(values ?? [])].map((value) =>
    (heldObjects(value, run, call.start) ?? []).filter((id) => matcher.canBe(claim.receiver, run.objects[id], START)),
  );
  // Objects in fields of their own, such as `left` and `right`, are one group.
  const groups = [...held.filter(({ length }) => length > 1), held.filter(({ length }) => length === 1).flat()];
  const own = groups.filter((group) => group.includes(call.receiver ?? -1));
  if (!origin || own.length === 0) return unchecked(`its sender holds no ${claim.receiver.name}`);

  const sent = matcher.index.sentDuring(origin);
  const isAsked = (each: Call): boolean => isCallOf(claim, each) || each.pass !== undefined;
  const reached = new Set(sent.filter(isAsked).map(({ receiver }) => receiver));
  const isWhole = (group: readonly number[]): boolean =>
    group.every((id) => reached.has(id)) || (call.pass?.loop.passes === group.length && isFiltered(claim, sent, call));
  if (own.some(isWhole)) return HELD;
  const [group = []] = own;
  const count = group.filter((id) => reached.has(id)).length;
  return falseAt(call, moment, `it reaches ${count} of the ${group.length} that ${claim.sender.name} holds`);
}

/** Whether some passes of a loop leave the call out, as opposed to sending it to one object again and again. */
function isFiltered(claim: Claim, sent: readonly Call[], { pass }: Call): boolean {
  const inLoop = sent.filter((each) => isCallOf(claim, each) && each.pass?.loop === pass?.loop);
  return new Set(inLoop.map(({ receiver }) => receiver)).size === inLoop.length;
}
