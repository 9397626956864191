import type { DiagramSource } from '../../model/diagram.js';
import { placeOf } from '../../model/place.js';

// Every kind of diagram accepts all of these lines, so they have no say in which kind PlantUML takes it for.
const NOTATION = `skinparam classAttributeIconSize 0
hide empty members
hide empty description
hide footbox`;

const LOOK = `skinparam circledCharacterRadius 8
skinparam circledCharacterFontSize 11
skinparam nodesep 45
skinparam ranksep 50
<style>
root { FontColor #1F2933; LineColor #52606D; FontSize 13 }
element { BackgroundColor #F5F7FA; LineColor #52606D; LineThickness 1 }
arrow { LineColor #52606D; FontSize 12 }
title { FontSize 15 }
caption { FontSize 11; FontColor #52606D }
legend { BackgroundColor #FFFFFF; LineColor #CBD2D9; FontSize 12; RoundCorner 6 }
note { BackgroundColor #FFFBEA; LineColor #C9B977; FontSize 12 }
</style>`;

const THEME = /^\s*!theme\b/i;

/** Puts the one quiet style in after `@startuml`, where anything that the author goes on to say overrides it. */
export function withHouseStyle(source: DiagramSource): DiagramSource {
  const [start, ...rest] = source.lines;
  if (!start?.text.trim().startsWith('@startuml')) return source;
  const style = rest.some(({ text }) => THEME.test(text)) ? NOTATION : `${NOTATION}\n${LOOK}`;
  const added = style.split('\n').map((text) => ({ ...placeOf(start), text }));
  return { ...source, lines: [start, ...added, ...rest] };
}

/** A source as the text of a `.puml` file. */
export function textOf(source: DiagramSource): string {
  return source.lines.map(({ text }) => `${text}\n`).join('');
}
