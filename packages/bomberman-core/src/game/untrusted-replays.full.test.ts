import { expect, it } from 'vitest';
import { createBomberman, loadBomberman } from '../index.ts';

it('the work of loading is limited by default, and raising maxSteps or maxWork lifts the limit', () => {
  const map = ['1#', '##', ...Array(61).fill('')].map((row) => row.padEnd(63, 'd'));
  const game = createBomberman({ map, pace: 'turns', seed: 'a' });
  game.step([], 1800);
  const replay = { ...game.toReplay(), moves: ['-*6000000'] };
  expect(() => loadBomberman(replay)).toThrow('over the limit of 600000000 units of work');
  for (const limits of [{ maxWork: Infinity }, { maxSteps: Infinity }]) {
    expect(() => loadBomberman(replay, limits)).toThrow('but the checkpoints at step 1800');
  }
});
