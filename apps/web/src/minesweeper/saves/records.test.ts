import { expect, test } from 'vitest';
import { gamesOn, mergeRecords, summarize } from './records.ts';

const EASY = { width: 8, height: 8, mines: 10, kind: 'uniform' } as const;
const FAIR = { ...EASY, kind: 'no-guess' } as const;
const won = (seed: string, at: number, ms: number) => ({ seed, at, win: { ms, clicks: 9 } });
const lost = (seed: string, at: number) => ({ seed, at });

test('a summary has the counts, the streaks and the wins by time', () => {
  const games = [won('a', 1, 900), won('b', 2, 700), lost('c', 3), won('d', 4, 800)];
  expect(summarize(games)).toEqual({
    played: 4,
    streak: 1,
    bestStreak: 2,
    wins: [games[1], games[3], games[0]],
  });
});

test('a merge keeps every game of both, in order of time, however often it is made', () => {
  const mine = [{ board: EASY, games: [lost('a', 1), lost('c', 3)] }];
  const theirs = [
    { board: FAIR, games: [lost('x', 9)] },
    { board: EASY, games: [lost('a', 1), won('b', 2, 500)] },
  ];
  const merged = mergeRecords(mine, theirs);
  expect(gamesOn(merged, EASY).map(({ seed }) => seed)).toEqual(['a', 'b', 'c']);
  expect(gamesOn(merged, FAIR)).toEqual([lost('x', 9)]);
  expect(mergeRecords(merged, theirs)).toEqual(merged);
});

test('a second attempt at a board does not count', () => {
  const first = [{ board: EASY, games: [lost('a', 1)] }];
  const second = [{ board: EASY, games: [won('a', 2, 100)] }];
  expect(mergeRecords(first, second)).toEqual(first);
  expect(mergeRecords(second, first)).toEqual(first);
});

test('a game given up in one browser yields to its result in another', () => {
  const gaveUp = [{ board: EASY, games: [{ ...lost('a', 1), gaveUp: true }] }];
  const finished = [{ board: EASY, games: [won('a', 2, 100)] }];
  expect(mergeRecords(gaveUp, finished)).toEqual(finished);
  expect(mergeRecords(finished, gaveUp)).toEqual(finished);
});
