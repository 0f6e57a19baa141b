import { expect, test } from 'vitest';
import { contentSecurityPolicy, parseFontUrl } from '../build/policy.ts';

test.each([
  [undefined, undefined],
  ['', undefined],
  ['https://fonts.example/pixel', 'https://fonts.example/pixel/'],
  ['https://fonts.example/a "b"/', 'https://fonts.example/a%20%22b%22/'],
])('the font setting %j is read as %j', (setting, expected) => {
  expect(parseFontUrl(setting)).toBe(expected);
});

test.each(['fonts/', 'ftp://fonts.example/', 'https://fonts.example/?v=1'])(
  'the font setting %j stops the build',
  (setting) => {
    expect(() => parseFontUrl(setting)).toThrow('GAMES_FONT_URL must be the http(s) address');
  },
);

test('the policy names another host only for fonts, and only when told to', () => {
  expect(contentSecurityPolicy()).not.toMatch(/http|unsafe|\*/);
  expect(contentSecurityPolicy('https://fonts.example/pixel/').match(/[^;]*http[^;]*/g)).toEqual([
    " font-src 'self' https://fonts.example",
  ]);
});
