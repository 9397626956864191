import type { Rule } from './rule.js';
import { abbreviatedClassName } from './rules/abbreviated-class-name.js';
import { ambiguousTransition } from './rules/ambiguous-transition.js';
import { creationConfused } from './rules/creation-confused.js';
import { duplicateClass } from './rules/duplicate-class.js';
import { inheritanceCycle } from './rules/inheritance-cycle.js';
import { isolatedClass } from './rules/isolated-class.js';
import { messageNotOnReceiver } from './rules/message-not-on-receiver.js';
import { missingSubject } from './rules/missing-subject.js';
import { missingTitle } from './rules/missing-title.js';
import { mixedScenarios } from './rules/mixed-scenarios.js';
import { needlessDestroy } from './rules/needless-destroy.js';
import { noInitialState } from './rules/no-initial-state.js';
import { oversizedClass } from './rules/oversized-class.js';
import { pluralClassName } from './rules/plural-class-name.js';
import { slantedMessage } from './rules/slanted-message.js';
import { timeRunsBackwards } from './rules/time-runs-backwards.js';
import { unreachableState } from './rules/unreachable-state.js';
import { verbStateName } from './rules/verb-state-name.js';

/** Every rule, in the order of the manual: classes, then sequences, then states. */
export const RULES: readonly Rule[] = [
  pluralClassName,
  abbreviatedClassName,
  duplicateClass,
  isolatedClass,
  inheritanceCycle,
  oversizedClass,
  missingTitle,
  messageNotOnReceiver,
  mixedScenarios,
  needlessDestroy,
  creationConfused,
  timeRunsBackwards,
  slantedMessage,
  missingSubject,
  verbStateName,
  noInitialState,
  unreachableState,
  ambiguousTransition,
];
