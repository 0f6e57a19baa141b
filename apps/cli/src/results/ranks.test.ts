import { expect, test } from 'vitest';
import { isKept } from './keep.ts';
import { Rank, rankOf } from './ranks.ts';

const { Won, Drew, Lost, Forfeited } = Rank;
const gameOf = (seats, outcome, more) => ({ seats: [...seats], outcome, winner: null, ...more });

test.each([
  ['a', 'won', {}, [Won]],
  ['a', 'timeout', {}, [Lost]],
  ['a', 'error', { failed: [0] }, [Forfeited]],
  ['ab', 'won', { winner: 1, moves: [9, 9] }, [Lost + 1, Won]],
  ['ab', 'timeout', { moves: [9, 9] }, [Drew, Drew]],
  ['ab', 'error', { failed: [0], moves: [9, 9] }, [Forfeited, Won]],
  ['ab', 'error', { failed: [0, 1], moves: [1, 1] }, [Forfeited, Forfeited]],
  ['abcd', 'won', { winner: 0, moves: [9, 3, 9, 3] }, [Won, Lost + 2, Lost + 1, Lost + 2]],
  ['abc', 'draw', { moves: [9, 3, 9] }, [Drew, Lost + 2, Drew]],
  ['aabb', 'won', { winners: [2, 3], moves: [9, 2, 1, 9] }, [Lost + 1, Won]],
  ['aabb', 'error', { winners: [2, 3], failed: [2], moves: [9, 9, 1, 9] }, [Won, Forfeited]],
  ['ab', 'won', {}, [Won, Won]],
  ['ab', 'lost', {}, [Lost, Lost]],
])('the seats %s, in a game that is %s with %j, rank %j', (seats, outcome, more, ranks) => {
  const game = gameOf(seats, outcome, more);
  expect([...new Set(seats)].map((bot) => rankOf(game, bot))).toEqual(ranks);
});

test.each([
  [{ outcome: 'won' }, [0, 1, 4]],
  [{ outcome: 'won', bot: 'a' }, [0]],
  [{ outcome: 'lost', bot: 'a' }, [1, 3]],
  [{ outcome: 'draw', bot: 'a' }, [2]],
  [{ outcome: 'error', bot: 'a' }, [3]],
  [{ outcome: 'error', bot: 'b' }, []],
])('--keep %j keeps the games %j', (rule, kept) => {
  const games = [
    gameOf('ab', 'won', { winner: 0 }),
    gameOf('ba', 'won', { winner: 0 }),
    gameOf('ab', 'draw'),
    gameOf('ab', 'error', { winner: 1, failed: [0] }),
    gameOf('bc', 'won', { winner: 0 }),
  ];
  expect([...games.keys()].filter((at) => isKept([rule], games[at]))).toEqual(kept);
});
