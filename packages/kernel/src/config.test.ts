import { expect, it, vi } from 'vitest';
import { checkSameOptions } from './config.ts';

it('takes the same options in any order, and with any seed', () => {
  const own = { a: 1, rules: { b: 2, c: 3 }, seed: 'one' };
  expect(() => checkSameOptions(own, { rules: { c: 3, b: 2 }, a: 1, seed: 'two' })).not.toThrow();
  expect(() => checkSameOptions(own, { a: 1, rules: { b: 2, c: 4 } })).toThrow(
    "the source's rules.c must be 3, as in this sim, got 4",
  );
});

it('reads each config once, however often it is compared', () => {
  const read = vi.fn(() => 8);
  const configs = [0, 1, 2].map(() =>
    Object.defineProperty({}, 'width', { get: read, enumerable: true }),
  );
  for (const own of configs) for (const source of configs) checkSameOptions(own, source);
  expect(read).toHaveBeenCalledTimes(3);
});
