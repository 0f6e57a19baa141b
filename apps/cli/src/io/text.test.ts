import { expect, test } from 'vitest';
import { formatJson, printable, quote } from './text.ts';

test.each([
  ['zażółć 💣', 'zażółć 💣'],
  ['a\nb', 'a\\u000ab'],
  ['\x1b[2J', '\\u001b[2J'],
  ['\x9b2J', '\\u009b2J'],
  ['\u202egnp', '\\u202egnp'],
])('%j is printed as %s', (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test('JSON is safe to print, and reads back the same', () => {
  const json = formatJson({ name: '\x9b\u202e\n' });
  expect(json).toBe('{\n  "name": "\\u009b\\u202e\\n"\n}');
  expect(JSON.parse(json)).toEqual({ name: '\x9b\u202e\n' });
});

test('a quote stays short, however deep its value', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(quote(deep)).toBe(`${'['.repeat(59)}…`);
});
