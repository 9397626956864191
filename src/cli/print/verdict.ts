import { UNCHECKED_CLAIMS } from '../../compare/claims/result.js';
import type { Verdict } from '../../judge/stages/verdict.js';
import type { Finding } from '../../model/finding.js';
import { GOAL_NOT_DRAWN, NOT_STARTED, type Stage, STAGES, type Status } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import { findingsText, findingText } from './findings.js';
import { colour, harmless, shown } from './terminal.js';

export const STATUS_SIGNS: Readonly<Record<Status, string>> = {
  passed: colour.green('✓'),
  failing: colour.red('✗'),
  'not-started': colour.dim('○'),
  inconclusive: colour.yellow('?'),
};

const NAME_WIDTH = Math.max(...STAGES.map((name) => name.length));
const WARNINGS_SHOWN = 3;
const CLAIMS_SHOWN = 4;

export function stageLine({ name, status, summary }: Stage): string {
  const words = status.replace('-', ' ');
  return `  ${STATUS_SIGNS[status]} ${name.padEnd(NAME_WIDTH)}  ${words.padEnd('not started'.length)}  ${colour.dim(summary)}`;
}

/** The stages, and then one next failure in full, or every finding. */
export function verdictText(verdict: Verdict, showAll: boolean): string[] {
  const reminders = verdict.reminders.map(({ message, fix, file, line }) =>
    harmless(`· ${message} ${fix} (${shown(file)}:${line})`),
  );
  const stages = [...verdict.stages.map(stageLine), '', ...reminders, ...(reminders[0] ? [''] : [])];
  if (showAll) return [...stages, ...findingsText(allFindings(verdict))];
  return [
    ...stages,
    ...remarks(verdict),
    ...(verdict.next ? [colour.bold('Next'), findingText(verdict.next), ''] : []),
  ];
}

/** Each finding once, though several stages may have met it. */
export function allFindings({ stages }: Verdict): Finding[] {
  const keyOf = ({ rule, subject, message, file, line }: Finding): string =>
    [rule, subject, message, file, line].join('\n');
  return [...new Map(stages.flatMap(({ findings }) => findings).map((finding) => [keyOf(finding), finding])).values()];
}

/** What stops no stage is still said: in full once nothing fails, and as a count until then. */
function remarks(verdict: Verdict): string[] {
  const aside = allFindings(verdict).filter(({ severity, rule }) => severity !== 'error' && rule !== NOT_STARTED);
  const warnings = aside.filter(({ severity }) => severity === 'warning');
  if (verdict.passed) return findingsText(aside.map(briefly));
  const first = warnings
    .filter(({ rule }) => rule === 'not-understood' || rule === GOAL_NOT_DRAWN)
    .slice(0, WARNINGS_SHOWN);
  const more = warnings.length - first.length;
  const count =
    more > 0
      ? [colour.dim(`${counted(more, 'warning')} can wait. To see everything: node workbook check --all`), '']
      : [];
  return [...findingsText(first), ...count];
}

function briefly(finding: Finding): Finding {
  const { subject, evidence = [] } = finding;
  if (subject !== UNCHECKED_CLAIMS || evidence.length <= CLAIMS_SHOWN + 1) return finding;
  const fix = `To see the other ${evidence.length - CLAIMS_SHOWN}: node workbook check --all`;
  return { ...finding, evidence: evidence.slice(0, CLAIMS_SHOWN), fix };
}
