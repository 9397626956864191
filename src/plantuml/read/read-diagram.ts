import type { DiagramSource } from '../../model/diagram.js';
import type { DiagramBase, SwitchOff } from '../../model/element.js';
import { type Place, placeOf } from '../../model/place.js';
import { type CommentedLine, separateComments } from '../source/comments.js';
import { notUnderstood } from '../source/not-understood.js';
import { ClassReader } from './class/class-reader.js';
import { evidentKind, type Grammar, otherKind } from './kinds.js';
import type { Reader, Reading } from './reader.js';
import { SequenceReader } from './sequence/sequence-reader.js';
import { headingsOf, isSetting, setsDirection, swallowedLinks } from './settings.js';
import { StateReader } from './state/state-reader.js';
import { type Statement, statementsOf } from './statements.js';

interface Attempt extends Reading {
  readonly unread: readonly Statement[];
}

const READERS: Readonly<Record<Grammar, new () => Reader>> = {
  sequence: SequenceReader,
  class: ClassReader,
  state: StateReader,
};

const SWITCH_OFF = /^\/?'\s*review-off:(?<rules>[-\w,\s]*)/i;
const BETWEEN_RULES = /[,\s]+/;

/** The model of one diagram, with a warning for each line that is not understood. */
export function readDiagram(source: DiagramSource): Reading {
  const type = source.lines[0]?.text.replace('@start', '') ?? 'uml';
  if (type !== 'uml') return other(type, placeOf(source), []);
  const lines = separateComments(source.lines.slice(1, -1));
  const switchOffs = switchOffsOf(lines, source);
  const base = { ...placeOf(source), ...(switchOffs.length > 0 && { switchOffs }) };
  const { diagram, findings } = readStatements(statementsOf(lines), base);
  return { diagram, findings };
}

/** Where no line gives the kind away, PlantUML takes the first kind that accepts every line, and so does this. */
function readStatements(statements: readonly Statement[], base: DiagramBase): Reading {
  if (statements.every(isSetting) && swallowedLinks(statements).length === 0) return other('empty', base, statements);
  const kind = evidentKind(statements);
  if (kind) return kind === 'activity' ? other(kind, base, statements) : attempt(kind, statements, base);
  const kinds: Grammar[] = statements.some(setsDirection) ? ['class', 'state'] : ['sequence', 'class', 'state'];
  const attempts = kinds.map((each) => attempt(each, statements, base));
  const candidates = attempts.filter((each) => !isBlankSequence(each));
  const best = candidates.reduce((a, b) => (b.unread.length < a.unread.length ? b : a));
  const description = best.unread.length > 0 && otherKind(attempts.flatMap(({ unread }) => unread));
  return description ? other(description, base, statements) : best;
}

function attempt(kind: Grammar, statements: readonly Statement[], base: DiagramBase): Attempt {
  const reader = new READERS[kind]();
  const left = statements.filter((statement) => !reader.read(statement));
  const unread = left.filter((statement) => !isSetting(statement));
  const { diagram, findings } = reader.finish({ ...base, ...headingsOf(left) });
  const problem = `is not understood in ${diagram.kind === 'object' ? 'an object' : `a ${kind}`} diagram, so it is neither compared nor reviewed`;
  const warnings = unread.map((statement) => notUnderstood(statement, problem, reader.advice));
  return { diagram, findings: [...warnings, ...swallowedLinks(left.filter(isSetting)), ...findings], unread };
}

/** `Group -- Member` alone would pass for a sequence with one empty fragment. */
function isBlankSequence({ diagram }: Reading): boolean {
  return diagram.kind === 'sequence' && diagram.lifelines.length === 0;
}

function other(description: string, base: DiagramBase, statements: readonly Statement[]): Reading {
  return { diagram: { kind: 'other', description, ...base, ...headingsOf(statements) }, findings: [] };
}

/**
 * Each `review-off` comment, placed at the line that it shares or else the next line of the diagram.
 * One above the first line also applies at `start`, where findings about the whole diagram stand.
 */
function switchOffsOf(lines: readonly CommentedLine[], start: Place): SwitchOff[] {
  const switchOffs: SwitchOff[] = [];
  let rules: string[] = [];
  let isAtTop = true;
  for (const line of lines) {
    const named = SWITCH_OFF.exec(line.comment)?.groups?.rules?.split(BETWEEN_RULES) ?? [];
    rules.push(...named.filter((rule) => rule !== ''));
    if (line.code === '') continue;
    if (rules.length > 0) switchOffs.push({ ...placeOf(line), rules });
    if (rules.length > 0 && isAtTop) switchOffs.push({ ...placeOf(start), rules });
    rules = [];
    isAtTop = false;
  }
  return switchOffs;
}
