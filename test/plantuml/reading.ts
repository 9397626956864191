import { resolve } from 'node:path';
import { expect } from 'vitest';
import type { ClassDiagram } from '../../src/model/class-diagram.js';
import { InputError } from '../../src/model/input-error.js';
import type { SequenceDiagram } from '../../src/model/sequence-diagram.js';
import type { StateDiagram } from '../../src/model/state-diagram.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';

export const FILE = resolve('design.puml');

export function framed(...lines: string[]) {
  return ['@startuml', ...lines, '@enduml'].join('\n');
}

/** Reads these lines as a diagram. The first of them is line 2 of its file. */
export function read(...lines: string[]) {
  const { sources, findings } = sourcesOfText(framed(...lines), FILE);
  const reading = readDiagram(sources[0]!);
  return { diagram: reading.diagram, findings: [...findings, ...reading.findings] };
}

function readCleanly(kind: string, lines: string[]) {
  const { diagram, findings } = read(...lines);
  expect(findings).toEqual([]);
  expect(diagram.kind).toBe(kind);
  return diagram;
}

export const classDiagram = (...lines: string[]) => readCleanly('class', lines) as ClassDiagram;
export const sequenceDiagram = (...lines: string[]) => readCleanly('sequence', lines) as SequenceDiagram;
export const stateDiagram = (...lines: string[]) => readCleanly('state', lines) as StateDiagram;

/** A model without its files and lines, or any property that is undefined. */
export function placeless(value: unknown) {
  return JSON.parse(JSON.stringify(value, (key, inner) => (key === 'file' || key === 'line' ? undefined : inner)));
}

export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The input was accepted.');
}
