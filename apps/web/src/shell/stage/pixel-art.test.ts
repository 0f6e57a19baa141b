import { expect, test } from 'vitest';
import { mirror, toPixels } from './pixel-art.ts';

const art = { rows: ['ab', '.c'], palette: { a: '#f80', b: '#102030', c: '#0a0b0c80' } };

test('letters become pixels, and a dot stays clear', () => {
  const { width, height, data } = toPixels(art);
  expect([width, height]).toEqual([2, 2]);
  expect([...data]).toEqual([255, 136, 0, 255, 16, 32, 48, 255, 0, 0, 0, 0, 10, 11, 12, 128]);
});

test('a picture can be mirrored', () => {
  expect(mirror(art)).toEqual({ rows: ['ba', 'c.'], palette: art.palette });
});

test.each([
  [{ ...art, rows: ['ab', 'a'] }, 'row 1 is 1 wide, not 2'],
  [{ ...art, rows: ['az'] }, 'row 0 has "z"'],
  [{ ...art, palette: { ...art.palette, a: 'red' } }, 'got "red"'],
])('a slip in a picture is named', (wrong, message) => {
  expect(() => toPixels(wrong)).toThrow(message);
});
