import { createRng } from '@games/kernel/contract';
import { expect, test } from 'vitest';
import { holm, pairedDifference } from './significance.ts';

test.each([
  [0, 0, 0.5, 1],
  [5, 10, 0.5, 1],
  [5, 5, 0.5, 2 / 32],
  [0, 6, 0.5, 2 / 64],
  [2, 10, 0.5, (2 * 56) / 1024],
  [3, 3, 0.25, 2 / 64],
  [0, 4, 0.25, (2 * 81) / 256],
  [500_980, 1_000_000, 0.5, 0.0501],
  [0, 1_000_000, 0.5, 0],
  [49_999_900, 100_000_000, 0.5, 0.9841],
])('%i hits in %i tries at %f have p = %f', (hits, tries, chance, p) => {
  const [a, b] = [
    { wins: hits, seats: 1 },
    { wins: tries - hits, seats: 1 / chance - 1 },
  ];
  expect(pairedDifference(a, b, tries).pValue).toBeCloseTo(p, 4);
});

test('a paired difference', () => {
  expect(pairedDifference({ wins: 30, seats: 1 }, { wins: 10, seats: 1 }, 98)).toEqual({
    difference: 20 / 98,
    ci95: [expect.closeTo(0.0808, 4), expect.closeTo(0.3192, 4)],
    pValue: expect.closeTo(0.0022, 4),
  });
});

test.each([1, 3])('a bot against %i of its equals is called different once in twenty', (seats) => {
  const rng = createRng('equals');
  const trials = Array.from({ length: 2000 }, () => {
    const wins = Array.from({ length: 200 }, () => rng.int(seats + 1)).filter(
      (seat) => seat === 0,
    ).length;
    return pairedDifference({ wins, seats: 1 }, { wins: 200 - wins, seats }, 200);
  });
  const alarms = trials.filter(({ pValue }) => pValue < 0.05).length;
  const misses = trials.filter(({ ci95: [low, high] }) => low > 0 || high < 0).length;
  for (const rate of [alarms / 2000, misses / 2000]) {
    expect(rate).toBeGreaterThan(0.025);
    expect(rate).toBeLessThan(0.07);
  }
});

test.each([
  [[], []],
  [[0.04], [0.04]],
  [
    [0.01, 0.04, 0.03, 0.005],
    [0.03, 0.06, 0.06, 0.02],
  ],
  [
    [0.6, 0.6],
    [1, 1],
  ],
])("Holm's method turns %j into %j", (pValues, adjusted) => {
  expect(holm(pValues)).toEqual(adjusted.map((p) => expect.closeTo(p, 9)));
});
