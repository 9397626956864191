import type { Rule } from './rule.js';
import { dependencyCycle } from './rules/dependency-cycle.js';
import { escapesEarly } from './rules/escapes-early.js';
import { exposedState } from './rules/exposed-state.js';
import { featureEnvy } from './rules/feature-envy.js';
import { godClass } from './rules/god-class.js';
import { hardWiredDependency } from './rules/hard-wired-dependency.js';
import { messageChain } from './rules/message-chain.js';
import { modelKnowsView } from './rules/model-knows-view.js';
import { queryChangesState } from './rules/query-changes-state.js';
import { refusedBequest } from './rules/refused-bequest.js';
import { repeatedBody } from './rules/repeated-body.js';
import { rulesInView } from './rules/rules-in-view.js';
import { splitClass } from './rules/split-class.js';
import { typeSwitch } from './rules/type-switch.js';
import { unguardedField } from './rules/unguarded-field.js';
import { unusedMember } from './rules/unused-member.js';

/** The rules that need only the code, in the order of docs/critique.md. */
export const RULES: readonly Rule[] = [
  godClass,
  typeSwitch,
  modelKnowsView,
  rulesInView,
  exposedState,
  featureEnvy,
  hardWiredDependency,
  unguardedField,
  escapesEarly,
  queryChangesState,
  refusedBequest,
  dependencyCycle,
  splitClass,
  repeatedBody,
  messageChain,
  unusedMember,
];
