import { expect, test } from 'vitest';
import { botsBySide, fixtureOf, indexOf } from '../results/tournament.ts';
import { gauntlet, roundRobin } from './pairings.ts';

const range = (length) => [...Array(length).keys()];
const countWith = (pairings, ...bots) =>
  pairings.filter((pairing) => bots.every((bot) => pairing.includes(bot))).length;

test.each([
  [roundRobin, 4, 2, '01 02 03 12 13 23'],
  [roundRobin, 4, 3, '012 013 023 123'],
  [roundRobin, 3, 1, '0 1 2'],
  [gauntlet, 4, 2, '01 02 03'],
  [gauntlet, 4, 3, '012 013 023'],
])('%o for %i bots, %i at a time, is %s', (schedule, bots, size, expected) => {
  const pairings = schedule(bots, size, 60).map((pairing) => pairing.join(''));
  expect(pairings.sort().join(' ')).toBe(expected);
});

test.each([
  [50, 2, 10, 10, [0, 1]],
  [7, 2, 1, 2, [0, 1]],
  [8, 2, 6, 6, [0, 1]],
  [30, 4, 60, 60, [5, 8]],
  [20, 8, 60, 64, [22, 26]],
])(
  'a sample of %i bots, %i at a time and %i each, gives each %i',
  (bots, size, each, got, [fewest, most]) => {
    const pairings = roundRobin(bots, size, each);
    expect(new Set(pairings.map(String)).size).toBe(pairings.length);
    expect(range(bots).map((bot) => countWith(pairings, bot))).toEqual(Array(bots).fill(got));
    const meetings = range(bots).flatMap((a) => range(a).map((b) => countWith(pairings, a, b)));
    expect(meetings.filter((times) => times < fewest || times > most)).toEqual([]);
    expect(countWith(pairings, 0, 1)).toBeGreaterThan(0);
  },
);

test('a round gives each bot each seat, and six rounds give four bots every order', () => {
  const tournament = { rounds: 6, sides: range(4), pairings: [[3, 5, 7, 9]] };
  const games = range(24).map((index) => botsBySide(tournament, index));
  for (const seat of range(4)) {
    expect(
      games
        .slice(8, 12)
        .map((bots) => bots[seat])
        .sort(),
    ).toEqual([3, 5, 7, 9]);
  }
  expect(new Set(games.map(String)).size).toBe(24);
});

test.each([undefined, {}])('an index and its fixture give each other, with the test %j', (sprt) => {
  const tournament = { rounds: 5, pairings: roundRobin(3, 2, 2), sprt };
  expect(range(30).map((index) => indexOf(tournament, fixtureOf(tournament, index)))).toEqual(
    range(30),
  );
});
