import { playGame } from '@games/kernel';
import { expect, test } from 'vitest';
import { definition } from '../game/game.ts';
import { best, fast, random } from './index.ts';

async function expertWins(bot, games) {
  let won = 0;
  for (let seed = 0; seed < games; seed++) {
    const played = await playGame(definition, { options: { preset: 'hard', seed }, bots: [bot] });
    expect(['won', 'lost'], played.error).toContain(played.outcome);
    if (played.outcome === 'won') won++;
  }
  return won;
}

test('the bots win about as often as they should', async () => {
  expect(await expertWins(random, 50)).toBe(0);
  expect(await expertWins(fast, 1000)).toBeGreaterThan(350);
  expect(await expertWins(best, 500)).toBeGreaterThan(175);
});
