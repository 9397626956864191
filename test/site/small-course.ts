import { courseWith } from '../support/course.js';
import type { Files } from '../support/folder.js';

export const LAMP = `/** Gives light. */
export class Lamp {
  private presses = 0;

  constructor(readonly name: string) {}

  /** Counts one press. */
  press(): void {
    this.presses++;
  }
}
`;

/** A course of one tiny chapter, which is quick to draw. Paths in `files` are from the course's root. */
export function smallCourse(files: Files = {}, manifest: object = {}) {
  const goals = [{ kind: 'classes', atLeast: 1, why: 'A lamp is an object.' }];
  const chapter = { title: 'Lamps', summary: 'One lamp.', order: 1, start: 'blank', goals, ...manifest };
  return courseWith([], {
    'iterations/lamps/chapter.json': JSON.stringify(chapter),
    'iterations/lamps/README.md': '# Lamps\n',
    'iterations/lamps/design/classes.puml': '@startuml\ntitle Lamps\nclass Lamp {\n  +name\n  +press()\n}\n@enduml\n',
    ...codeIn('iterations/lamps/solution'),
    'iterations/lamps/scenarios.ts': `import { light } from './solution/main.js';
export const scenarios = { 'Press twice': { from: 'Lamp.constructor', run: () => light('desk') } };
`,
    'iterations/lamps/tests/acceptance/light.test.ts': `import { expect, test } from 'vitest';
import { light } from '../../solution/main.js';
test('a lamp keeps its name', () => expect(light('desk')).toBe('desk'));
`,
    ...files,
  });
}

export function codeIn(folder: string, lamp = LAMP): Files {
  return {
    [`${folder}/lamp.ts`]: lamp,
    [`${folder}/main.ts`]: `import { Lamp } from './lamp.js';

/** Presses a new lamp twice. */
export function light(name: string): string {
  const lamp = new Lamp(name);
  lamp.press();
  lamp.press();
  return lamp.name;
}
`,
  };
}
