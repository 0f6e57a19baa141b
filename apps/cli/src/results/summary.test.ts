import { expect, test } from 'vitest';
import { parseLines, resultsOf } from './results.fixture.ts';
import { rateInterval } from './statistics.ts';
import { formatSummary, summarize } from './summary.ts';
import { addGame, addTally, createTally } from './tally.ts';

/** Adds each game through a tally of its own, as a worker would. */
function summaryOf(games, bots, change = (record) => record) {
  const [run, ...records] = parseLines(resultsOf(games, { bots: [...bots], rotate: true }));
  const tally = createTally(run);
  for (const record of records) {
    const one = createTally(run);
    addGame(one, run, change(record));
    addTally(tally, one);
  }
  return summarize(run, tally);
}

test.each([3, 4, 5, 100, 101])('if seat 0 wins all %i games, three bots are equal', (games) => {
  const { bots } = summaryOf('0'.repeat(games), 'abc', (game) => ({ ...game, scores: [9, 0, 0] }));
  for (const { winRate, meanScore, ci95 } of bots) {
    expect([winRate, meanScore]).toEqual([expect.closeTo(1 / 3, 12), expect.closeTo(3, 12)]);
    expect(ci95).toEqual(bots[0].ci95.map((end) => expect.closeTo(end, 12)));
  }
  expect(bots[0].wins).toBe(Math.ceil(games / 3));
});

test('with equally many games in each seating, the figures are the plain ones', () => {
  expect(summaryOf('0100d0', 'ab').bots[0]).toMatchObject({
    wins: 3,
    winRate: 0.5,
    ci95: rateInterval(3, 6),
  });
});

test('a bot that wins every game has a rate of exactly 1', () => {
  const [{ winRate, ci95 }] = summaryOf('0120120', 'abc').bots;
  expect([winRate, ci95[1]]).toEqual([1, 1]);
});

test.each([
  ['00', 'abc', false],
  ['0.00', 'abc', false],
  ['00', 'abab', true],
  ['0', 'aaa', true],
])('the games %s of the bots %s cover every seating: %s', (games, bots, isBalanced) => {
  const summary = summaryOf(games, bots);
  expect(summary.isBalanced).toBe(isBalanced);
  expect(formatSummary(summary).includes('too few games')).toBe(!isBalanced);
});

test('a win by forfeit counts, and the game is still an error', () => {
  expect(summaryOf('01', 'ab', (game) => ({ ...game, outcome: 'error' }))).toMatchObject({
    outcomes: { won: 0, error: 2 },
    bots: [{ wins: 2 }, { wins: 0 }],
  });
});
