import { expect, test } from 'vitest';
import { BLANK_DRAFT } from './draft.ts';
import { findFault, findWalledOff, tilesAtFault } from './faults.ts';

test.each([
  ['classic', '1.. ... ..d', undefined],
  ['battle', '1.. .s. ..2', undefined],
  ['classic', '... ... ..d', { reason: 'too-few-starts', min: 1 }],
  ['battle', '... ... ...', { reason: 'too-few-starts', min: 2 }],
  ['battle', '1.. ... ..d', { reason: 'too-few-starts', min: 2 }],
  ['classic', '1.. ... ..2', { reason: 'no-enemy' }],
  ['classic', '1.. ..1 ..d', { reason: 'start-twice', value: 1, column: 2, row: 1 }],
  ['battle', '1.. ... .3.', { reason: 'start-skipped', value: 3, column: 1, row: 2 }],
  ['classic', '.2. ... ..d', { reason: 'start-skipped', value: 2, column: 1, row: 0 }],
  ['classic', '1d ..', { reason: 'row-count', min: 3, max: 63 }],
] as const)('the fault of the %s map %s', (mode, map, expected) => {
  expect(findFault({ mode, map: map.split(' ') })).toEqual(expected);
});

test.each([
  ['battle', '1.@ ... ..2', {}, 'unpaired-teleporter', '2,0'],
  ['battle', '1.@ @.. @.2', {}, 'unpaired-teleporter', '0,2'],
  ['classic', '1.... ...Q. ..... ..... .....', { boss: 'yeti' }, 'bad-boss-start', '3,1'],
  ['classic', '..... .1... ..... ..... .....', { boss: 'yeti' }, 'bad-boss-start', '2,2'],
  ['battle', '1.... ..... ..Q.. ..... ....2', { boss: 'yeti' }, 'bad-boss-start', '2,2'],
  ['classic', '123 456 ..d', {}, 'out-of-range', '1,1 2,1'],
  ['battle', '1.. ... ..2', { teams: [3, 3, 1] }, 'one-team', ''],
])('the %s map %s with %j has the fault %s at "%s"', (mode, map, options, reason, tiles) => {
  const draft = { mode, map: map.split(' '), ...options };
  const fault = findFault(draft);
  const marks = tilesAtFault(draft, fault).map(({ x, y }) => `${x},${y}`);
  expect([fault.reason, marks.join(' ')]).toEqual([reason, tiles]);
});

test('the blank map can be played as it is', () => {
  expect([findFault(BLANK_DRAFT), findWalledOff(BLANK_DRAFT)]).toEqual([undefined, []]);
});

test.each([
  ['classic', '1+d ### s..', [{ x: 0, y: 2 }]],
  ['classic', '1+d ### s.2', []],
  ['classic', '1@d ### s.@', []],
  ['battle', '1@@ ### &&2', [{ x: 2, y: 2 }]],
  ['classic', '.#1 d## ###', [{ x: 0, y: 1 }]],
  ['battle', '1+2 ### d.3', [{ x: 2, y: 2 }]],
] as const)('walled off in the %s map %s', (mode, map, expected) => {
  expect(findWalledOff({ mode, map: map.split(' ') })).toEqual(expected);
});
