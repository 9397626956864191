import type { NextAction, NextActions } from '../../judge/progress.js';
import { colour, harmless } from './terminal.js';

export function actionLines({ next, otherwise }: NextActions): string[] {
  if (!next) return ['See how all the chapters stand: npm start'];
  return [stepLine('Next:', next), ...(otherwise ? [stepLine('Or:', otherwise)] : [])];
}

function stepLine(lead: string, { what, command }: NextAction): string {
  return `${lead} ${harmless(what)}\n    ${colour.bold(command)}`;
}
