import { expect, test } from 'vitest';
import { gameOf, tournamentOf } from './contest.fixture.ts';
import { Scoreboard } from './scoreboard.ts';
import { testPairs } from './sprt.ts';

const settings = (elo0, elo1) => ({ elo0, elo1, alpha: 0.05, beta: 0.05 });

// The first two ratios are those that fastchess gives for these counts.
test.each([
  [0.5, 2.5, [223, 9863, 21_279, 10_037, 246], -3.07, 'H0'],
  [0, 2, [871, 26_175, 55_983, 26_678, 821], -4.98, 'H0'],
  [0, 20, [0, 0, 0, 0, 0], 0, null],
  // Each pair that is won adds the logarithm of 0.5288 / 0.5.
  [0, 20, [0, 0, 0, 0, 53], 2.96, 'H1'],
  // Two copies of one bot split every pair.
  [0, 20, [0, 0, 51, 0, 0], -3.02, 'H0'],
])('between %d and %d Elo, the pairs %j give the ratio %d', (elo0, elo1, pairs, llr, accepted) => {
  expect(testPairs(settings(elo0, elo1), pairs)).toMatchObject({
    llr: expect.closeTo(llr, 1),
    accepted,
  });
});

test.each([2, 1])(
  'with %i in a game, the test ends at the same round in any order of games',
  (size) => {
    const run = tournamentOf(2, { size, rounds: 100, sprt: settings(0, 20) });
    const games = [...Array(run.count).keys()].map((index) => gameOf(run, index, (bot) => 1 - bot));
    for (const order of [games, games.toReversed()]) {
      const scoreboard = new Scoreboard(run);
      for (const game of order) scoreboard.add(game);
      expect(scoreboard).toMatchObject({
        count: 106,
        sprt: { pairs: [0, 0, 0, 0, 53], accepted: 'H1' },
      });
    }
  },
);
