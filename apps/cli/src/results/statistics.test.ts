import { createRng } from '@games/minesweeper-core';
import { expect, test } from 'vitest';
import { binomialTest, pairedDifference, rateInterval } from './statistics.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])('%i of %i has the interval %f to %f', (hits, tries, low, high) => {
  expect(rateInterval(hits, tries)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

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
])('%i hits in %i tries at %f have p = %f', (hits, tries, chance, p) => {
  expect(binomialTest(hits, tries, chance)).toBeCloseTo(p, 4);
});

test('a paired difference', () => {
  expect(pairedDifference({ wins: 30, seats: 1 }, { wins: 10, seats: 1 }, 98)).toEqual({
    difference: 20 / 98,
    ci95: [expect.closeTo(0.0808, 4), expect.closeTo(0.3192, 4)],
    pValue: expect.closeTo(0.0022, 4),
    significant: true,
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
  const alarms = trials.filter(({ significant }) => significant).length;
  const misses = trials.filter(({ ci95: [low, high] }) => low > 0 || high < 0).length;
  for (const rate of [alarms / 2000, misses / 2000]) {
    expect(rate).toBeGreaterThan(0.025);
    expect(rate).toBeLessThan(0.07);
  }
});
