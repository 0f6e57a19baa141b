import { expect, test } from 'vitest';
import { findLeader, rate } from './ratings.ts';

/** From a list of rounds, each a list of `[a, b, score]`. */
const resultsOf = (players, rounds) => ({
  players,
  rounds: rounds.length,
  visitRound(round, visit) {
    for (const result of rounds[round]) visit(...result);
  },
});

/** From `[a, b, wins, draws, losses]`, with each game in a round of its own. */
const fromTable = (players, table) =>
  resultsOf(
    players,
    table.flatMap(([a, b, ...counts]) =>
      counts.flatMap((count, at) => Array(count).fill([[a, b, 1 - at / 2]])),
    ),
  );

const ratingsOf = (results) => rate(results).map(({ rating }) => Math.round(rating) + 0);

test('the ratings are those of Ordo', () => {
  const results = fromTable(4, [
    [0, 1, 347, 18, 135],
    [0, 2, 436, 8, 56],
    [0, 3, 459, 24, 17],
    [1, 2, 356, 38, 106],
    [1, 3, 400, 45, 55],
    [2, 3, 334, 96, 70],
  ]);
  // Ordo 1.2.6, with -a 0 -z 200.24. It has no prior, which here is worth a third of a point.
  const ordo = [248.11, 86.37, -81.63, -252.85];
  expect(rate(results).map(({ rating }) => rating)).toEqual(
    ordo.map((elo) => expect.closeTo(elo, 0)),
  );
});

test('a bot that won everything leads by the odds with half a point added to each side', () => {
  const [winner, loser] = rate(fromTable(2, [[0, 1, 100, 0, 0]]));
  expect(winner.rating - loser.rating).toBeCloseTo(400 * Math.log10(100.5 / 0.5));
  expect(winner.margin).toBeCloseTo(240, -1);
});

test('a bot that lost everything neither shifts nor blurs the others', () => {
  const close = [0, 1, 60, 0, 40];
  const alone = rate(fromTable(2, [close]));
  const [first, , last] = rate(fromTable(3, [close, [0, 2, 100, 0, 0], [1, 2, 100, 0, 0]]));
  expect(first).toEqual({
    rating: expect.closeTo(alone[0].rating, 0),
    margin: expect.closeTo(alone[0].margin, 0),
  });
  expect(last.rating).toBeCloseTo(-1040, -2);
});

test('a long chain of bots that each beat the next every time is rated in order', () => {
  const links = Array.from({ length: 29 }, (_, bot) => [bot, bot + 1, 300, 0, 0]);
  const ratings = ratingsOf(fromTable(30, links));
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  expect(ratings[0]).toBe(-ratings[29]);
});

test('two games that a map decides together count as one', () => {
  const scores = Array.from({ length: 400 }, (_, game) => [0, 1, game % 2]);
  const [single] = rate(
    resultsOf(
      2,
      scores.map((game) => [game]),
    ),
  );
  const [doubled] = rate(
    resultsOf(
      2,
      scores.map((game) => [game, game]),
    ),
  );
  expect(single.margin).toBeCloseTo(17.1, 1);
  expect(doubled.margin).toBeCloseTo(single.margin, 1);
});

test('one round gives a wide interval, and none a wider', () => {
  const [split] = rate(resultsOf(2, [[0, 1].map((score) => [0, 1, score])]));
  expect([
    split.rating,
    Math.round(split.margin),
    Math.round(rate(resultsOf(2, []))[0].margin),
  ]).toEqual([0, 254, 340]);
});

test('the leader is the best rated, not the one with the most points', () => {
  const table = [
    [0, 1, 90, 0, 10],
    [2, 0, 7, 0, 3],
  ];
  expect([findLeader(fromTable(4, table)), findLeader(resultsOf(4, []))]).toEqual([2, undefined]);
});
