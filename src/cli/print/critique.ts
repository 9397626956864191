import { type Measures, measureTexts, type Observation } from '../../model/critique.js';
import { counted } from '../../model/words.js';
import { evidenceLines } from './findings.js';
import { besideReference, colour, harmless, indented, wrapped } from './terminal.js';

/** The first few observations. `seeAll` is what to type for the rest. */
export function observationsText(observations: readonly Observation[], most: number, seeAll: string): string[] {
  if (observations.length === 0) return ['None of the signs of trouble that critique knows is in this code.', ''];
  const more = observations.length - most;
  return [
    colour.bold('A tutor would ask'),
    ...observations.slice(0, most).flatMap(observationLines),
    ...(more > 0 ? [colour.dim(`${counted(more, 'more observation')}: ${seeAll}`), ''] : []),
  ];
}

function observationLines({ rule, message, evidence = [], question, principle }: Observation): string[] {
  const prose = (text: string): string => indented(wrapped(harmless(text)), 2);
  return [
    `${colour.cyan('?')} ${prose(message).trimStart()} ${colour.dim(`[${rule}]`)}`,
    ...evidenceLines(evidence).map((line) => indented(line, 4)),
    prose(question),
    colour.dim(`  See ${principle}, in docs/principles.md.`),
    '',
  ];
}

/** With no reference, as where it is withheld, the measures stand alone. */
export function measuresText(yours: Measures, reference: Measures | undefined): string[] {
  if (!reference) return [measuresLine(yours), ''];
  const theirs = measureTexts(reference);
  return [
    colour.bold('Your design beside the reference'),
    ...besideReference(
      measureTexts(yours).map(([name, value], index) => [name, harmless(value), harmless(theirs[index]?.[1] ?? '')]),
    ),
    'These are facts to think about, not a score.',
    '',
  ];
}

/** `7 classes, 10 couplings. Largest share of the decisions: 25% (Game, 7 of 28)`. */
function measuresLine(measures: Measures): string {
  const counts = `${counted(measures.classes, 'class')}, ${counted(measures.couplings, 'coupling')}`;
  return `${counts}. ${harmless(measureTexts(measures).at(-1)?.join(': ') ?? '')}.`;
}
