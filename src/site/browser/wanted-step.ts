// Where the student wants to be in a run. It changes only when they move, so a save that breaks the run loses nothing.
import { recall, remember } from './memory.js';

export interface WantedStep {
  /** The name of the run's picture. */
  readonly picture: string;
  /** Counted from 1. */
  readonly step: number;
}

/** From the address, `#<picture>/<step>`, or else from the last time that this chapter was stepped through. */
export function wantedStep(): WantedStep | undefined {
  const [picture, step = ''] = location.hash.slice(1).split('/');
  if (!picture?.startsWith('code-')) return recall(key());
  return { picture: unescaped(picture), step: Number.parseInt(step) || 1 };
}

export function wantStep(wanted: WantedStep): void {
  remember(key(), wanted);
  history.replaceState(history.state, '', `#${encodeURIComponent(wanted.picture)}/${wanted.step}`);
}

/** From the address that `callAddress` gives: `#run=<name>&call=<id>`. */
export function wantedCall(): { readonly run: string; readonly call: number } | undefined {
  const query = new URLSearchParams(location.hash.slice(1));
  const run = query.get('run');
  return run === null ? undefined : { run, call: Number(query.get('call')) };
}

function key(): string {
  return `step ${document.querySelector<HTMLElement>('.switch')?.dataset.chapter}`;
}

/** Unlike `decodeURIComponent`, this takes an address that was mistyped. */
function unescaped(text: string): string {
  return new URLSearchParams(`text=${text}`).get('text') ?? text;
}
