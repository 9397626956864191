import type { View } from '../../model/run.js';
import type { Reader } from './state-readers.js';

export interface Scenario {
  readonly name: string;
  readonly view?: View;
  readonly run: () => unknown;
}

/** A script's export has the wrong shape. `word` is the name to look for in the script, to find the line. */
export class MalformedExport extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly word: string,
  ) {
    super(message);
  }
}

const SCENARIOS_FIX = "Write it as: export const scenarios = { 'A name': { from: 'Class.method', run: () => … } };";
const STATES_FIX = "Write it as: export const states = { ClassName: (object) => 'the name of its state' };";

const SETTINGS = new Map<string, { readonly wanted: string; readonly accepts: (value: unknown) => boolean }>([
  ['run', { wanted: 'a function', accepts: (value) => typeof value === 'function' }],
  ['from', { wanted: "text such as 'Class.method'", accepts: (value) => typeof value === 'string' && value !== '' }],
  [
    'occurrence',
    { wanted: 'a whole number from 1', accepts: (value) => Number.isInteger(value) && Number(value) >= 1 },
  ],
  ['depth', { wanted: 'a whole number from 0', accepts: (value) => Number.isInteger(value) && Number(value) >= 0 }],
  ['objects', { wanted: 'true or false', accepts: (value) => typeof value === 'boolean' }],
  [
    'hide',
    {
      wanted: 'a list of names',
      accepts: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
    },
  ],
]);

export function scenariosIn(exported: unknown): Scenario[] {
  if (!isRecord(exported))
    throw new MalformedExport('"scenarios" is not an object of named scenarios.', SCENARIOS_FIX, 'scenarios');
  return Object.entries(exported).map(([name, scenario]) => scenarioOf(name, scenario));
}

export function readersIn(exported: unknown): Record<string, Reader> {
  if (!isRecord(exported))
    throw new MalformedExport('"states" is not an object of state readers.', STATES_FIX, 'states');
  const [wrong] = Object.entries(exported).find(([, reader]) => typeof reader !== 'function') ?? [];
  if (wrong !== undefined)
    throw new MalformedExport(`The state reader for ${wrong} is not a function.`, STATES_FIX, wrong);
  return exported as Record<string, Reader>;
}

function scenarioOf(name: string, scenario: unknown): Scenario {
  const malformed = (problem: string): Error =>
    new MalformedExport(`The scenario "${name}" ${problem}.`, SCENARIOS_FIX, name);
  if (!isRecord(scenario) || scenario.run === undefined) throw malformed('has no "run" function');
  for (const [key, value] of Object.entries(scenario)) {
    const setting = SETTINGS.get(key);
    if (!setting) throw malformed(`has "${key}", which is none of: ${[...SETTINGS.keys()].join(', ')}`);
    if (value !== undefined && !setting.accepts(value)) throw malformed(`has a "${key}" that is not ${setting.wanted}`);
  }
  const { run, ...view } = scenario;
  return { name, run: run as Scenario['run'], view: view.from === undefined && !view.objects ? undefined : view };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}
