import { expect, test } from 'vitest';
import { FIRST_DRAFT } from './draft.ts';
import { findFault, findWalledOff } from './faults.ts';

test.each([
  ['classic', '1.. ... ..d', undefined],
  ['battle', '1.. .s. ..2', undefined],
  ['classic', '... ... ..d', { type: 'no-start' }],
  ['battle', '... ... ...', { type: 'no-start' }],
  ['battle', '1.. ... ..d', { type: 'one-start' }],
  ['classic', '1.. ... ..2', { type: 'no-enemy' }],
  ['classic', '1.. ..1 ..d', { type: 'start-twice', start: 1, at: { x: 2, y: 1 } }],
  ['battle', '1.. ... .3.', { type: 'start-skipped', start: 3, at: { x: 1, y: 2 } }],
  ['classic', '.2. ... ..d', { type: 'start-skipped', start: 2, at: { x: 1, y: 0 } }],
  ['classic', '1d ..', { type: 'other', detail: expect.stringContaining('map') }],
] as const)('the fault of the %s map %s', (mode, map, expected) => {
  expect(findFault({ mode, map: map.split(' ') })).toEqual(expected);
});

test('the first draft can be played as it is', () => {
  expect([findFault(FIRST_DRAFT), findWalledOff(FIRST_DRAFT)]).toEqual([undefined, []]);
});

test.each([
  ['classic', '1+d ### s..', [{ x: 0, y: 2 }]],
  ['classic', '1+d ### s.2', []],
  ['classic', '.#1 d## ###', [{ x: 0, y: 1 }]],
  ['battle', '1+2 ### d.3', [{ x: 2, y: 2 }]],
] as const)('walled off in the %s map %s', (mode, map, expected) => {
  expect(findWalledOff({ mode, map: map.split(' ') })).toEqual(expected);
});
