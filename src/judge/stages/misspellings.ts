import type { Finding } from '../../model/finding.js';

const MISSPELT = /(?<drawn>[^\s.]+) is in the design but not in the code, which (?:spells it|has) (?<written>\S+)/;

/**
 * The compiler's errors, and then the differences from the design. But where only a definition is misnamed, the
 * compiler blames each correct caller, and suggests the wrong name. The design knows better, so its finding
 * takes the place of those errors.
 */
export function causesFirst(problems: readonly Finding[], differences: readonly Finding[]): Finding[] {
  const causes = differences.filter((difference) => problems.some((problem) => followsFrom(problem, difference)));
  return [
    ...causes.map(atDefinition),
    ...problems.filter((problem) => !causes.some((cause) => followsFrom(problem, cause))),
    ...differences.filter((difference) => !causes.includes(difference)),
  ];
}

function followsFrom(problem: Finding, difference: Finding): boolean {
  const names = MISSPELT.exec(difference.message)?.groups;
  if (!names) return false;
  const word = new RegExp(`(?<![\\w$])${names['drawn']?.replace(/\W/g, '\\$&')}(?![\\w$])`);
  return isAboutAName(problem) && word.test(problem.message);
}

function isAboutAName({ message }: Finding): boolean {
  return /does not exist|no exported member|Cannot find name|does not implement|is missing in type|'override'/.test(
    message,
  );
}

function atDefinition(difference: Finding): Finding {
  const { drawn, written } = MISSPELT.exec(difference.message)?.groups ?? {};
  const { file, line } = difference.evidence?.find(({ label }) => label === 'code') ?? difference;
  const fix = `The design and the rest of the code say ${drawn}, so rename ${written} where it is defined.`;
  return { ...difference, file, line, fix };
}
