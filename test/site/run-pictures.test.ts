import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { smallCourse } from './small-course.js';

const uml = (...lines: string[]) => ['@startuml', ...lines, '@enduml'].join('\n');

const CODE = `export class Meter { tick(): void {} }
export class Bulb {
  state = 'off';
  meter = new Meter();
  glow(): void { this.state = 'on'; this.meter.tick(); }
  isLit(): boolean { return this.state === 'on'; }
}
export class Room {
  constructor(private readonly bulbs: Bulb[]) {}
  light(): void { for (const bulb of this.bulbs) bulb.glow(); }
}
export function light(name: string): string {
  const bulb = new Bulb();
  new Room([bulb]).light();
  new Room([bulb, new Bulb(), new Bulb(), new Bulb(), new Bulb()]).light();
  bulb.isLit();
  return name;
}
`;

test("the pictures of a student's own design show what their titles say", async () => {
  const course = smallCourse({
    'work/lamps/code/main.ts': CODE,
    'work/lamps/design/light.puml': uml('[-> Room : light()', 'loop each bulb', 'Room -> Bulb : glow()', 'end'),
    'work/lamps/design/bulb.puml': uml('title States of Bulb', '[*] --> off', 'off --> on : glow', 'on --> on : glow'),
  });
  await course.run('diagrams', '--timeout', '60');
  const picture = (name: string) => course.read(`work/lamps/diagrams/${name}.puml`);

  // The chapter's scenario starts from Lamp.constructor, and this design has no Lamp.
  expect(existsSync(course.path('work/lamps/diagrams/code-sequence-press-twice.puml'))).toBe(false);
  expect(course.read('work/lamps/diagrams/pages/steps.html')).toContain('Lamp.constructor was never called');

  // The first call of light() matches too, but goes round its loop once.
  expect(picture('code-sequence-beside-light')).toContain('loop 5 times');
  expect(picture('code-sequence-beside-light')).not.toContain('tick()');

  expect(picture('code-state-bulb')).toContain('on --> on : glow');
  expect(picture('code-state-bulb')).toContain('did not change the state: isLit.');
});
