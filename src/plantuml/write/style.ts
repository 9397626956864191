import type { DiagramSource } from '../../model/diagram.js';
import { placeOf } from '../../model/place.js';

// Every kind of diagram accepts all of these lines, so they have no say in which kind PlantUML takes it for.
const NOTATION = `skinparam classAttributeIconSize 0
hide empty members
hide empty description
hide footbox`;

const LOOK = `skinparam circledCharacterRadius 8
skinparam circledCharacterFontSize 12
skinparam nodesep 45
skinparam ranksep 50
<style>
class, object, state, participant, actor, usecase { BackgroundColor #F3F6FA; LineColor #52606D; LineThickness 1 }
class, object, state, participant, actor, usecase { FontSize 13 }
spotClass, spotAbstractClass, spotInterface, spotEnum { BackgroundColor #FFFFFF; LineColor #9AA5B1 }
spotAbstractClass, spotInterface { BackgroundColor #D5E3F3 }
arrow { LineColor #52606D; FontSize 12 }
lifeLine { LineColor #9AA5B1; LineThickness 1 }
destroy { LineColor #52606D; LineThickness 2 }
activationBox { LineColor #52606D }
group, groupHeader, reference, referenceHeader, package, rectangle { LineColor #7B8794; LineThickness 1 }
group { FontSize 12 }
note { BackgroundColor #FFFBEA; LineColor #C9B977; FontSize 12 }
legend { BackgroundColor #FFFFFF; LineColor #CBD2D9; FontSize 12; RoundCorner 6 }
caption { FontColor #52606D; FontSize 12 }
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
