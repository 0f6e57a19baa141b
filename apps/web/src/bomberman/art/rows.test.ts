import { expect, test } from 'vitest';
import { flip, mirror, outline, overlay, pixels, recolor, strip, turn } from './rows.ts';

const hook = pixels`
  ab.
  c..
`;

test.each([
  ['pixels', hook, ['ab.', 'c..']],
  ['mirror', mirror(hook), ['.ba', '..c']],
  ['flip', flip(hook), ['c..', 'ab.']],
  ['turn', turn(hook), ['ca', '.b', '..']],
  ['recolor', recolor(hook, 'ab', 'ba'), ['ba.', 'c..']],
  ['overlay', overlay(['xxx', 'xxx'], hook, 1, 0), ['xab', 'xcx']],
  ['overlay past the edge', overlay(['xx'], hook, -1, 0), ['bx']],
  ['outline', outline(['a.'], 'k'), ['kkk.', 'kak.', 'kkk.']],
])('%s', (_, actual, expected) => {
  expect(actual).toEqual(expected);
});

test('a strip holds pictures side by side', () => {
  const frames = strip`
    ab cde
    fg hij
  `;
  expect([frames(0), frames(1)]).toEqual([
    ['ab', 'fg'],
    ['cde', 'hij'],
  ]);
});
