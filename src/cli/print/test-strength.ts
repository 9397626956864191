import { diffOf, type Mutation, strengthSentences, type TestStrength } from '../../model/mutation.js';
import { colour, harmless, indented, shown, wrapped } from './terminal.js';

/** @param seeAll What to type for every miss. Without it, every miss is shown. */
export function strengthText(strength: TestStrength, seeAll?: string): string[] {
  const { missed, telling } = strength;
  const mutations = seeAll === undefined ? missed : telling;
  const heading =
    seeAll === undefined
      ? 'A few of these may change nothing that a test could see:'
      : 'Which test would catch each of these?';
  const more = missed.length - mutations.length;
  return [
    colour.bold('Your tests'),
    ...strengthSentences(strength).map((sentence) => indented(wrapped(harmless(sentence)), 2)),
    ...(mutations.length > 0 ? [`  ${heading}`, ...mutations.flatMap(diffLines)] : []),
    ...(more > 0 ? [colour.dim(`  To see all that were missed: ${seeAll}`)] : []),
    '',
  ];
}

function diffLines(mutation: Mutation): string[] {
  const [removed, added] = diffOf(mutation);
  return [
    `    ${shown(mutation.file)}:${mutation.line}`,
    `      ${colour.red(harmless(removed))}`,
    `      ${colour.green(harmless(added))}`,
  ];
}
