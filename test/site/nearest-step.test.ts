import { expect, test } from 'vitest';
import { nearestStep } from '../../src/site/nearest-step.js';

const run = (...calls: number[]) => ({
  calls: {},
  steps: calls.map((call) => ({ call: Math.abs(call), isReply: call < 0 })),
});
const PICTURES = new Map([
  ['turn', run(10, 11, -11, 20)],
  ['rent', run(40, 41)],
]);

test.for([
  [41, { picture: 'rent', position: 1, isExact: true }],
  [11, { picture: 'turn', position: 1, isExact: true }],
  [19, { picture: 'turn', position: 1, isExact: false }],
  [2, { picture: 'turn', position: 0, isExact: false }],
] as const)('call %i leads to the step that sends it, or to the nearest before it', ([call, step]) => {
  expect(nearestStep(PICTURES, call)).toEqual(step);
});
