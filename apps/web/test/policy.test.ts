import { expect, test } from 'vitest';
import { contentSecurityPolicy, parseFolderUrl } from '../build/policy.ts';

test.each([
  [undefined, undefined],
  ['', undefined],
  ['https://fonts.example/pixel', 'https://fonts.example/pixel/'],
  ['https://fonts.example/a "b"/', 'https://fonts.example/a%20%22b%22/'],
])('the font setting %j is read as %j', (setting, expected) => {
  expect(parseFolderUrl('GAMES_FONT_URL', setting)).toBe(expected);
});

test.each(['fonts/', 'ftp://fonts.example/', 'https://fonts.example/?v=1'])(
  'the font setting %j stops the build',
  (setting) => {
    expect(() => parseFolderUrl('GAMES_FONT_URL', setting)).toThrow(
      'GAMES_FONT_URL must be the http(s) address',
    );
  },
);

test('the policy names the fonts’ host only when told to', () => {
  expect(contentSecurityPolicy()).not.toMatch(/http|unsafe|\*/);
  expect(contentSecurityPolicy('https://fonts.example/pixel/').match(/[^;]*http[^;]*/g)).toEqual([
    " font-src 'self' https://fonts.example",
  ]);
});

test.each([
  ['https://play.example/games/', 'https://play.example wss://play.example'],
  ['http://192.168.1.5:4173/', 'http://192.168.1.5:4173 ws://192.168.1.5:4173'],
])('a build for the server %s may connect to it, and to no other', (server, sources) => {
  expect(contentSecurityPolicy(undefined, server).match(/[^;]*http[^;]*/g)).toEqual([
    ` connect-src 'self' ${sources}`,
  ]);
});
