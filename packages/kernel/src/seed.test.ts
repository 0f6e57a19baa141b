import { afterEach, expect, it, vi } from 'vitest';
import { GameError } from './error.ts';
import { readSeed } from './seed.ts';

afterEach(() => vi.unstubAllGlobals());

it('asks for a seed on a host that cannot draw one', () => {
  vi.stubGlobal('crypto', undefined);
  expect(readSeed(7)).toBe('7');
  expect(() => readSeed(undefined)).toThrow(
    new GameError('bad-options', 'seed must be given on a host with no crypto, got undefined'),
  );
});
