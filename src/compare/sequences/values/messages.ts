// What the label of a message or of a reply claims.
import { type Call, isA } from '../../../model/run.js';
import type { Message } from '../../../model/sequence-diagram.js';
import { ValueText } from '../../../model/value-text.js';
import { isReference } from '../../../model/value.js';
import { counted } from '../../../model/words.js';
import { namesIn, UNKNOWN } from '../../claims/expression.js';
import { HELD, type Outcome, type Statement, unchecked } from '../../claims/result.js';
import { type Claim, subjectOf } from '../claims.js';
import { latestMatch } from '../progress.js';
import { expressionIn, judgeValue } from './drawn-value.js';
import { nameIn, resultOf } from './names.js';
import { alwaysUnchecked, type Drawing, encloses, falseAt, type Moment, type ValueClaim } from './value-claim.js';

const ELLIPSIS = /^(?:\.{2,}|…)|(?:\.{2,}|…)$/;
/** `1,000` is one number. */
const THOUSANDS = /\d,\d{3}\b/;
const SAYS_THROWS = /^(?:throws?\b|<<(?:throws?|exception)>>)/i;
const ERROR_CLASS = /\b\p{Lu}\w*Error\b/u;
const SAYS_NOTHING = /^(?:void|returns?|<<return>>)?$/i;

const NO_CONSTRUCTOR = unchecked('an object literal has no constructor to give it to');

/** That the call has so many arguments, and that each is what is drawn. */
export function argumentClaims(claim: Claim, drawing: Drawing): ValueClaim[] {
  const { message, sender } = claim;
  const drawn = message.arguments ?? [];
  const open = drawn.findIndex((text) => ELLIPSIS.test(text));
  const known = open < 0 ? drawn : drawn.slice(0, open);
  if (known.length === 0) return [];
  const subject = subjectOf(claim);
  const about = (text: string, name: string): Statement => ({ element: message, kind: 'value', subject, text, name });
  const list = about(`(${drawn.join(', ')})`, `The number of arguments of ${subject}`);
  if (known.length > 1 && THOUSANDS.test(message.label))
    return [alwaysUnchecked(list, message, 'a comma may be part of a number')];
  // Prose may have commas of its own. So where the count differs, there is no telling which argument is which.
  const hasProse = known.some((text) => !expressionIn(text) && !/^an? /.test(text));
  const callAt = ({ here }: Moment): Call => here.latest?.call as Call;
  const makesLiteral = (moment: Moment): boolean =>
    callAt(moment).kind === 'constructor' && moment.run.objects[callAt(moment).receiver ?? -1]?.form === 'literal';
  const countAt = (moment: Moment): Outcome =>
    makesLiteral(moment) ? NO_CONSTRUCTOR : open < 0 ? judgeCount(drawn.length, callAt(moment), moment, drawing) : HELD;
  const values = known.flatMap((text, index): ValueClaim[] => {
    const statement = about(text, `The argument of ${subject}`);
    const expression = expressionIn(text);
    if (!expression) return [alwaysUnchecked(statement, message, 'it is prose')];
    if (drawing.names.isDefinedBy(message, index, nameIn(text) ?? '') && expression.type === 'Identifier') return [];
    const judge = (moment: Moment): Outcome | undefined => {
      const call = callAt(moment);
      if (makesLiteral(moment)) return NO_CONSTRUCTOR;
      const isMiscounted = hasProse ? drawn.length !== call.arguments.length : countAt(moment).kind === 'false';
      if (isMiscounted || (known.length > 1 && isOneRecord(call, moment)))
        return unchecked('the call has other arguments');
      const enums = call.enums?.parameters;
      const actual = { value: call.arguments[index], call, step: call.start, verb: 'it is given' };
      const enumNames = enums?.[Math.min(index, enums.length - 1)];
      return judgeValue(expression, { ...actual, enumNames }, message, moment, drawing);
    };
    const uses = namesIn(expression);
    const literal = sender.className === undefined ? 'example' : 'result';
    return [{ ...statement, at: message, judge, uses, ...(uses.length === 0 && { literal }) }];
  });
  const isCountable = open < 0 && !hasProse && known.every((text) => expressionIn(text) ?? known.length > 1);
  return [...(isCountable ? [{ ...list, at: message, judge: countAt }] : []), ...values];
}

/** A run does not show whether an optional argument was left out, or was given its default. */
function judgeCount(drawn: number, call: Call, moment: Moment, { behaviour }: Drawing): Outcome {
  const given = call.arguments.length;
  if (drawn === given) return HELD;
  const declared = behaviour.code
    .meantBy(call.owner ?? '')
    .flatMap(({ name }) => behaviour.code.lineage(name).flatMap(({ operations }) => operations))
    .filter(({ name }) => name === call.operation);
  const mayBeSo =
    drawn > given
      ? drawn <= (call.parameters?.length ?? 0) && !declared.some(({ parameters }) => parameters[given]?.isRest)
      : declared.some(({ parameters }) => parameters[drawn]?.isOptional);
  if (mayBeSo) return unchecked('an argument is optional');
  if (isOneRecord(call, moment)) return unchecked('the code passes them in one object');
  return falseAt(call, moment, `it is given ${counted(given, 'argument')}`);
}

function isOneRecord({ arguments: [first, ...rest] }: Call, { run }: Moment): boolean {
  const id = typeof first === 'object' && first && 'object' in first ? first.object : -1;
  return rest.length === 0 && ['record', 'array'].includes(run.objects[id]?.kind ?? '');
}

/** `throws RangeError`, or a crossed arrow that names an error. */
export function saysThrow({ kind, label, isThrow }: Message): boolean {
  return kind === 'reply' && (SAYS_THROWS.test(label) || (isThrow === true && ERROR_CLASS.test(label)));
}

export function replyClaims(reply: Message, drawing: Drawing): ValueClaim[] {
  const text = reply.label.replace(/^returns?\b ?/i, '');
  if (SAYS_NOTHING.test(text)) return [];
  const answered = drawing.names.answered.get(reply);
  const claim = answered && drawing.claims.get(answered);
  const subject = claim ? subjectOf(claim) : reply.from;
  const statement = { element: reply, kind: 'value', subject, text, name: `The reply of ${subject}` } as const;
  if (!claim || claim.unobservable) return [alwaysUnchecked(statement, reply, 'it answers no call that a run shows')];
  const expression = expressionIn(text);
  const isThrow = saysThrow(reply);
  if (!expression && !isThrow) return [alwaysUnchecked(statement, reply, 'it is prose')];

  const judgeCall = (call: Call, moment: Moment): Outcome | undefined => {
    const { outcome } = call;
    const values = new ValueText(moment.run);
    if (!outcome) return unchecked('the call never ended');
    if (isThrow || !expression) {
      if (!outcome.isThrown) return falseAt(call, moment, `it returns ${values.ofResult(call) ?? 'nothing'}`);
      const [named] = ERROR_CLASS.exec(text) ?? [];
      const error = isReference(outcome.value) ? moment.run.objects[outcome.value.object] : undefined;
      return !named || (error && isA(error, named))
        ? HELD
        : falseAt(call, moment, `it throws ${values.ofThrown(call)}`);
    }
    const value = resultOf(call);
    const isLiteral = namesIn(expression).length === 0;
    if (value === UNKNOWN)
      return isLiteral ? falseAt(call, moment, `it throws ${values.ofThrown(call)}`) : unchecked('the call throws');
    // What an actor gets back is often what the screen shows, or only a word that the call is over.
    const isShown = value === undefined && (claim.sender.className === undefined || !isLiteral);
    if (isShown && text !== 'undefined') return unchecked('the call returns nothing');
    const actual = { value, call, step: outcome.step, enumNames: call.enums?.result, verb: 'it returns' };
    return judgeValue(expression, actual, reply, moment, drawing);
  };
  const judge = (moment: Moment): Outcome | undefined => {
    const inner = latestMatch(moment.here, (match) => match.claim === claim);
    if (!inner) return unchecked('its call is in a branch that may not happen');
    // When the sender is called back and sends again, the reply may be to either call.
    const outer = latestMatch(
      moment.here,
      (match) =>
        match !== inner &&
        match.claim.sender === claim.sender &&
        match.claim.receiver === claim.receiver &&
        encloses(match.call, inner.call),
    );
    const outcome = judgeCall(inner.call, moment);
    return outcome?.kind === 'false' && outer ? judgeCall(outer.call, moment) : outcome;
  };
  const uses = expression ? namesIn(expression) : [];
  return [{ ...statement, at: reply, judge, uses, ...(uses.length === 0 && { literal: 'result' }) }];
}
