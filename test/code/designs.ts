import type { ClassDiagram } from '../../src/model/class-diagram.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';

export function designOf(text: string) {
  const [source] = sourcesOfText(`@startuml\n${text}\n@enduml`, '/design.puml').sources;
  return readDiagram(source!).diagram as ClassDiagram;
}
