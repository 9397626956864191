import { expect, test } from 'vitest';
import { crosses, segmentsOf } from '../../src/render/labels/geometry.js';
import { renderSvg } from '../../src/render/renderer.js';
import { runOf, uml } from './pictures.js';

function boxOf(svg: string, text: string) {
  const { x, y, attributes } = runOf(svg, text);
  return { left: x, right: x + Number(attributes.textLength), top: y - 9, bottom: y };
}

test('a multiplicity stands beside its arrowhead, not on it', async () => {
  const svg = await renderSvg(uml('class A', 'A --> "40" B'));
  const headXs = /<polygon points="([^"]*)"/.exec(svg)![1].split(' ').map(parseFloat);
  const { left, right } = boxOf(svg, '40');
  const gap = Math.max(Math.min(...headXs) - right, left - Math.max(...headXs));
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(10);
});

test('a label and a multiplicity on one short line do not overlap', async () => {
  const svg = await renderSvg(uml('class A', 'A -right-> "2..8" B : customers'));
  const [a, b] = [boxOf(svg, '2..8'), boxOf(svg, 'customers')];
  expect(a.left > b.right || b.left > a.right || a.top > b.bottom || b.top > a.bottom).toBe(true);
});

test('a label of several runs and lines moves as one', async () => {
  const svg = await renderSvg(uml('[*] --> A : <color:red>go</color> now\\nquickly'));
  const moves = ['go', 'now', 'quickly'].map((text) => runOf(svg, text).attributes.transform);
  expect(moves[0]).toMatch(/^translate/);
  expect(new Set(moves).size).toBe(1);
});

test('a slanted line crosses the box that it runs through, and not one that it only passes', () => {
  const line = segmentsOf([0, 400, 800, 1200].map((along) => ({ x: along, y: along })));
  expect(line.some((piece) => crosses(piece, { left: 40, top: 45, right: 50, bottom: 55 }))).toBe(true);
  expect(line.some((piece) => crosses(piece, { left: 10, top: 45, right: 20, bottom: 55 }))).toBe(false);
});
