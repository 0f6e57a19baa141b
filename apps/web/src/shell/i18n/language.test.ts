import { expect, test } from 'vitest';
import { settings } from '../settings.ts';
import { patch } from '../storage/store.ts';
import { defineWords, formatNumber, pickLanguage, plural } from './language.ts';

test.each([
  [['pl-PL', 'en'], 'pl'],
  [['PL'], 'pl'],
  [['en-GB', 'pl'], 'en'],
  [['de', 'pl', 'en'], 'pl'],
  [['plt'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, expected) => {
  expect(pickLanguage(tags)).toBe(expected);
});

test.each([
  [0, 'min'],
  [1, 'mina'],
  [2, 'miny'],
  [5, 'min'],
  [12, 'min'],
  [22, 'miny'],
  [101, 'min'],
])('%i goes with "%s" in Polish', (count, expected) => {
  expect(plural('pl', count, { one: 'mina', few: 'miny', other: 'min' })).toBe(expected);
});

test('words and numbers follow the switch', () => {
  const words = defineWords({ en: 'time', pl: 'czas' });
  patch(settings, { language: 'pl' });
  expect([words.value, formatNumber(1234.5, 2)]).toEqual(['czas', '1234,50']);
  patch(settings, { language: 'en' });
  expect([words.value, formatNumber(1234.5, 2)]).toEqual(['time', '1234.50']);
});
