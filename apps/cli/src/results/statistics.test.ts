import { expect, test } from 'vitest';
import { rateInterval } from './statistics.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])('%i of %i has the interval %f to %f', (hits, tries, low, high) => {
  expect(rateInterval(hits, tries)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
