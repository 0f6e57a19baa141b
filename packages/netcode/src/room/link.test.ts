import { expect, test } from 'vitest';
import {
  createRoomCode,
  formatRoomCode,
  formatRoomLink,
  parseRoomCode,
  parseRoomLink,
} from './link.ts';

test('a code takes five bits from each of eight bytes', () => {
  const code = createRoomCode(() => Uint8Array.of(0, 1, 10, 18, 31, 32, 255, 59));
  expect([code, formatRoomCode(code)]).toEqual(['01AJZ0ZV', '01AJ-Z0ZV']);
});

test.each([
  ['01AJZ0ZV', '01AJZ0ZV'],
  [' 01aj-z0zv\n', '01AJZ0ZV'],
  ['OlAJ – Zo ZV', '01AJZ0ZV'],
  ['ｏIAJ\u200bZ0ZV', '01AJZ0ZV'],
  ['01AJZ0Z', undefined],
  ['01AJZ0ZU', undefined],
  ['01AJ/../', undefined],
])('the typed code %j is %s', (typed, code) => {
  expect(parseRoomCode(typed)).toBe(code);
});

test.each([
  ['http://localhost:4173', undefined, 'http://localhost:4173/'],
  ['https://a.example/play/index.html?x=1#/bomberman', undefined, 'https://a.example/play/'],
  ['https://a.example/games/', 'https://b.example:8443/rooms', 'https://b.example:8443/rooms/'],
])('a link from %s leads to its server', (page, elsewhere, server) => {
  const link = formatRoomLink(page, '01AJZ0ZV', elsewhere);
  for (const text of [link, `Join me: <${link}>`, `${link}.`]) {
    expect(parseRoomLink(text)).toEqual({ server, code: '01AJZ0ZV' });
  }
});

test.each([
  '01AJZ0ZV',
  'https://a.example/#/room/01AJ',
  'https://a.example/#/room/01AJZ0Z%',
  'https://a.example/#/room/01AJZ0ZV?server=file%3A%2F%2F%2F',
])('%s is not a link to a room', (text) => {
  expect(parseRoomLink(text)).toBeUndefined();
});
