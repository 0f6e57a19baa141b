import { expect, test } from 'vitest';
import { keyName } from './keyboard.ts';

test.each([
  ['US', 'F', 'KeyF', 'f'],
  ['Russian', 'а', 'KeyF', 'f'],
  ['Greek', 'η', 'KeyH', 'h'],
  ['Thai', '่', 'KeyJ', 'j'],
  ['Korean input method', 'Process', 'KeyP', 'p'],
  ['Dvorak', 'u', 'KeyF', 'u'],
  ['any', 'F2', 'F2', 'f2'],
  ['any', ' ', 'Space', ' '],
])('on the %s layout, %s at %s is the key %s', (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
