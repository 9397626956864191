import { diffOf, type PlantedFault, strengthSentences, type TestStrength } from '../../model/planted-fault.js';
import { colour, harmless, indented, shown, wrapped } from './terminal.js';

/** @param seeAll What to type for every miss. Without it, every miss is shown. */
export function strengthText(strength: TestStrength, seeAll?: string): string[] {
  const { missed, telling } = strength;
  const faults = seeAll === undefined ? missed : telling;
  const heading =
    seeAll === undefined
      ? 'A few of these may change nothing that a test could see:'
      : 'Which test would catch each of these?';
  const more = missed.length - faults.length;
  return [
    colour.bold('Your tests'),
    ...strengthSentences(strength).map((sentence) => indented(wrapped(harmless(sentence)), 2)),
    ...(faults.length > 0 ? [`  ${heading}`, ...faults.flatMap(diffLines)] : []),
    ...(more > 0 ? [colour.dim(`  To see all that were missed: ${seeAll}`)] : []),
    '',
  ];
}

function diffLines(fault: PlantedFault): string[] {
  const [removed, added] = diffOf(fault);
  return [
    `    ${shown(fault.file)}:${fault.line}`,
    `      ${colour.red(harmless(removed))}`,
    `      ${colour.green(harmless(added))}`,
  ];
}
