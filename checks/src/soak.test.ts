import { expect, it } from 'vitest';
import { soakBomberman, soakMinesweeper } from './soak.fixture.ts';

// `pnpm soak` plays 100 million ticks, 20 million more with party rules, and a million games.
const isLong = process.env.MODE === 'long';
const timeout = isLong ? 4 * 3600_000 : undefined;

it('Bomberman keeps its invariants', { timeout }, () => {
  expect(soakBomberman(isLong ? 100_000_000 : 100_000, 'soak')).toBeUndefined();
});

it('so does a random mix of the party rules, and every battle ends', { timeout }, () => {
  expect(soakBomberman(isLong ? 20_000_000 : 30_000, 'party', true)).toBeUndefined();
});

it('Minesweeper keeps its invariants', { timeout }, () => {
  expect(soakMinesweeper(isLong ? 1_000_000 : 1000, 'soak')).toBeUndefined();
});
