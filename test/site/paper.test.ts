import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sheetsFor } from '../../src/site/paper.js';

const PIXELS_PER_POINT = 96 / 72;

test('a picture stays upright if it can, is turned if that keeps it whole, and is otherwise an overview and parts', () => {
  const laid = (width: number, height: number) => {
    return sheetsFor({ width, height, text: 12 }, 'portrait').flatMap(({ isTurned, parts }) => [
      isTurned,
      parts.length,
    ]);
  };
  expect(laid(850, 600)).toEqual([false, 1]);
  expect(laid(1100, 600)).toEqual([true, 1]);
  expect(laid(1363, 663)).toEqual([true, 1]);
  expect(laid(1550, 1100)).toEqual([true, 1, false, 2]);
});

test('whatever its size, its text is 5.5 pt or more, or 7 pt in parts, and its parts leave nothing out', () => {
  const length = fc.integer({ min: 20, max: 9000 });
  const picture = fc.record({ width: length, height: length, text: fc.integer({ min: 6, max: 20 }) });
  fc.assert(
    fc.property(picture, fc.constantFrom('portrait', 'landscape'), (sizes, way) => {
      const { whole, window, parts } = sheetsFor(sizes, way).at(-1);
      expect((sizes.text * whole.width) / sizes.width).toBeGreaterThanOrEqual(
        (parts.length > 1 ? 7 : 5.5) * PIXELS_PER_POINT,
      );
      for (const [start, side] of [
        ['left', 'width'],
        ['top', 'height'],
      ]) {
        const reach = parts.reduce(
          (end, part) => (part[start] <= end ? Math.max(end, part[start] + window[side]) : end),
          0,
        );
        expect(reach).toBeCloseTo(whole[side], 1);
      }
    }),
    { seed: 1 },
  );
});
