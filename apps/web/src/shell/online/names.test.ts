import { expect, test } from 'vitest';
import { nameSeats, ownNames } from './names.ts';

test('equal names are numbered, and a cut connection shows', () => {
  const seats = [
    { kind: 'person', member: 1, name: 'Ann' },
    { kind: 'person', member: 2, name: 'Ann' },
    { kind: 'easy' },
    { kind: 'easy' },
    { kind: 'person' },
  ];
  expect(nameSeats(seats, [{ id: 2, connected: false }])).toEqual([
    { name: 'Ann', who: 'person', isAway: false },
    { name: 'Ann 2', who: 'person', isAway: true },
    { name: 'Easy bot', who: 'bot', isAway: false },
    { name: 'Easy bot 2', who: 'bot', isAway: false },
    { name: 'Free seat', who: 'empty', isAway: false },
  ]);
});

test('a person who has typed no name is a numbered player', () => {
  expect(ownNames(2, [' Ann\n', '  '])).toEqual(['Ann', expect.stringMatching(/^Player \d\d$/)]);
});
