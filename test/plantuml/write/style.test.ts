import { expect, test } from 'vitest';
import { textOf, withHouseStyle } from '../../../src/plantuml/write/style.js';
import { renderSvg } from '../../../src/render/renderer.js';
import { sourceFrom, textsIn, uml } from '../../render/pictures.js';

const HOUSE_FILL = 'fill="#F3F6FA"';

const styled = (...lines: string[]) => renderSvg(withHouseStyle(uml(...lines)));
const shapesIn = (svg: string) => new Set(svg.match(/<(ellipse|polygon|circle)|class="(link|start_entity)"/g));

test.for([
  ['sequence', 'a --> b : hello'],
  ['class', 'A <|-- B'],
  ['object', 'object a'],
  ['state', '[*] --> Idle'],
  ['use case', ':Clerk: --> (Sell)'],
  ['activity', 'start\n:Sell;\nstop'],
  ['timing', 'robust "Web" as W\n@0\nW is Idle'],
])('the house style does not change what kind a diagram is: %s', async ([, body]) => {
  const [plain, housed] = [await renderSvg(uml(body)), await styled(body)];
  expect(shapesIn(housed)).toEqual(shapesIn(plain));
  expect(new Set(textsIn(housed))).toEqual(new Set(textsIn(plain)));
});

test.for([
  'skinparam classBackgroundColor #ABCDEF',
  '<style>\nclass {\nBackgroundColor #ABCDEF\n}\n</style>',
  'skinparam class {\nBackgroundColor #ABCDEF\n}',
])('the author’s own styling wins: %j', async (styling) => {
  expect(await styled('class A')).toContain(HOUSE_FILL);
  expect(await styled(styling, 'class A')).toContain('fill="#ABCDEF"');
});

test('a theme replaces the house colours, and visibility is still shown by signs', async () => {
  const svg = await styled('!theme plain', 'class A {', '-size', '}');
  expect(svg).not.toContain(HOUSE_FILL);
  expect(textsIn(svg)).toContain('-size');
});

test('a diagram that is not UML is left alone', () => {
  const text = '@startmindmap\n* root\n@endmindmap';
  expect(textOf(withHouseStyle(sourceFrom(text)))).toBe(`${text}\n`);
});

test('the style does not shift the line of an error', async () => {
  await expect(styled('class A', 'this is wrong')).rejects.toMatchObject({ at: { file: 'design.puml', line: 3 } });
});
