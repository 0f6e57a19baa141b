import { expect, it, onTestFinished, vi } from 'vitest';
import { createRng, Digest, nextBelow, nextWord, readSeed } from '../index.ts';

const draws = (rng, count = 6) => Array.from({ length: count }, () => rng.int(1000));

it('is sfc32, step for step', () => {
  // The published algorithm, in arithmetic that cannot overflow.
  let [a, b, c, counter] = [1n, 0x9e3779b9n, 0xfedcba98n, 1n];
  const words = Int32Array.from([a, b, c, counter], Number);
  const wrap = (value) => BigInt.asUintN(32, value);
  for (let draw = 0; draw < 1000; draw++) {
    const output = wrap(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), wrap(c + (c << 3n)), wrap(((c << 21n) | (c >> 11n)) + output)];
    expect(nextWord(words, 0) >>> 0).toBe(Number(output));
  }
});

it('keeps its streams and digests from release to release', () => {
  expect(draws(createRng('demo', 'map'))).toEqual([113, 550, 156, 383, 945, 583]);
  expect(new Digest().add(1).add(-2).add(3).toString()).toBe('3facf3fe4a898a76');
});

it('takes an integer seed as its decimal string', () => {
  expect(draws(createRng(42))).toEqual(draws(createRng('42')));
});

it('gives each seed and label a stream of its own', () => {
  const pairs = [
    ['ab', 'c'],
    ['a', 'bc'],
    ['abc', ''],
    ['', 'abc'],
    ['abc', '\0'],
  ];
  for (let seed = 0; seed < 100_000; seed++) pairs.push([String(seed), 'map']);
  const starts = pairs.map(([seed, label]) => draws(createRng(seed, label)).join());
  expect(new Set(starts).size).toBe(pairs.length);
});

it('draws ranges without modulo bias', () => {
  // A plain remainder would put half of these draws in the lowest third.
  const bound = 3 * 2 ** 28;
  const words = Int32Array.of(1, 2, 3, 4);
  let low = 0;
  for (let draw = 0; draw < 30_000; draw++) if (nextBelow(words, 0, bound) < bound / 3) low++;
  expect(low / 30_000).toBeCloseTo(1 / 3, 1);
});

it('draws floats from 0 up to 1', () => {
  const rng = createRng('floats');
  const tenths = Array.from({ length: 1000 }, () => Math.floor(rng.float() * 10));
  expect([...new Set(tenths)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

it.each([
  [() => createRng(1.5), 'seed must be a string or a safe integer, got 1.5'],
  [() => createRng('a', 1), 'label must be a string, got 1'],
  [() => createRng('a').int(0), 'bound must be an integer from 1 to 1073741824, got 0'],
  [() => createRng('a').pick([]), 'items must be a list that is not empty, got a list of 0'],
  [() => createRng('a').pick(), 'items must be a list that is not empty, got undefined'],
])('refuses misuse %#', (misuse, message) => {
  expect(misuse).toThrow(expect.objectContaining({ code: 'bad-options', message }));
});

it('asks for a seed on a host that cannot draw one', () => {
  vi.stubGlobal('crypto', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(readSeed(7)).toBe('7');
  expect(() => readSeed(undefined)).toThrow(
    'seed must be given on a host with no crypto, got undefined',
  );
});
