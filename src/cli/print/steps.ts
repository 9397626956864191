import type { Step, Steps } from '../../workbook/progress.js';
import { colour, harmless } from './terminal.js';

export function stepLines({ next, otherwise }: Steps): string[] {
  if (!next) return ['See how all the chapters stand: npm start'];
  return [stepLine('Next:', next), ...(otherwise ? [stepLine('Or:', otherwise)] : [])];
}

function stepLine(lead: string, { what, command }: Step): string {
  return `${lead} ${harmless(what)}\n    ${colour.bold(command)}`;
}
