import { expect, it, vi } from 'vitest';
import { GameError, quote } from './error.ts';

it('is one type across two copies of the kernel', async () => {
  vi.resetModules();
  const copy = await import('./error.ts');
  expect(copy.GameError).not.toBe(GameError);
  expect(new copy.GameError('bad-file', 'torn')).toBeInstanceOf(GameError);
  expect(new GameError('bad-file', 'torn')).toBeInstanceOf(Error);
  expect(new Error('torn')).not.toBeInstanceOf(GameError);
});

it.each([
  ['plain', '"plain"'],
  ['two\nlines\u001b[2J\u009b\u202e', '"two\\nlines\\u001b[2J\\u009b\\u202e"'],
  ['x'.repeat(100), `"${'x'.repeat(40)}…"`],
  [Number.NaN, 'NaN'],
  [5n, '5n'],
  [null, 'null'],
  [[1, 2], 'a list of 2'],
  [Object.create(null), 'an object'],
])('quotes value %# on one safe line', (value, text) => {
  expect(quote(value)).toBe(text);
});
