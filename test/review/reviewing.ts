import { resolve } from 'node:path';
import { expect } from 'vitest';
import type { Diagram } from '../../src/model/diagram.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { review } from '../../src/review/review.js';

/** The diagrams in a text, through the real reader. A line that it does not understand fails the test. */
export function diagramsIn(text: string, name = 'example.puml') {
  const { sources, findings } = sourcesOfText(text, resolve(name));
  const read = sources.map((source) => readDiagram(source));
  expect([...findings, ...read.flatMap((result) => result.findings)]).toEqual([]);
  expect(read.map(({ diagram }) => diagram.kind)).not.toContain('other');
  return read.map(({ diagram }) => diagram as Diagram);
}

/** A folder with a file for each body. A semicolon ends a line, and the first line of a body is line 2. */
export function folderOf(...bodies: string[]) {
  return bodies.flatMap((body, index) =>
    diagramsIn(`@startuml\n${body.replaceAll('; ', '\n')}\n@enduml\n`, `${index + 1}.puml`),
  );
}

export function findingsOf(rule: string, ...bodies: string[]) {
  return review(folderOf(...bodies)).filter((finding) => finding.rule === rule);
}

export function subjectsOf(rule: string, ...bodies: string[]) {
  return findingsOf(rule, ...bodies).map(({ subject }) => subject);
}

export function linesOf(rule: string, ...bodies: string[]) {
  return findingsOf(rule, ...bodies).map(({ line }) => line);
}
