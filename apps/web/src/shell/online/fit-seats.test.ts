import { expect, test } from 'vitest';
import { fitSeats } from './fit-seats.ts';

test.each([
  ['person easy empty person', 4, 'person easy empty person'],
  ['person empty easy person', 3, 'person easy person'],
  ['easy person hard person', 2, 'person person'],
  ['person person person person', 2, 'person person'],
])('%s, cut down to %i seats, is %s', (seats, most, expected) => {
  expect(fitSeats(seats.split(' '), most).join(' ')).toBe(expected);
});
