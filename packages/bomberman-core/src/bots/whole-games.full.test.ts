import { describe, expect, it } from 'vitest';
import { createBomberman, definition, playGame } from '../index.ts';
import { easyHunter, hunter, idle, search } from './index.ts';

/** How many of some seeds a bot wins, with its seat going round. */
async function wins(bot, other, options, games, maxSteps = 20_000) {
  const seats = createBomberman(options).config.players;
  let won = 0;
  for (let seed = 0; seed < games; seed++) {
    const bots = Array.from({ length: seats }, (_, seat) => (seat === seed % seats ? bot : other));
    const played = await playGame(definition, { options: { ...options, seed }, bots, maxSteps });
    expect(played.error).toBeUndefined();
    if (played.outcome === 'won' && (played.winner ?? seed % seats) === seed % seats) won++;
  }
  return won;
}

describe.each(['turns', 'realtime'])('at the pace %s', (pace) => {
  it.each(Object.entries({ hunter, search }))('%s clears level 1', async (_name, bot) => {
    expect(await wins(bot, bot, { pace }, 10)).toBeGreaterThanOrEqual(9);
  });

  it.each(Object.entries({ hunter, search }))('%s clears level 10', async (_name, bot) => {
    expect(await wins(bot, bot, { pace, level: 10 }, 6, 18_000)).toBeGreaterThanOrEqual(4);
  });

  it('hunter beats three idle players before the walls close in', async () => {
    const options = { mode: 'battle', pace };
    const { suddenDeathTick } = createBomberman(options).config.rules;
    expect(await wins(hunter, idle, options, 8, suddenDeathTick - 1)).toBe(8);
  });
});

it('hunter does not drive an evader to and fro for ever', async () => {
  // With this range, one tactic alone falls into a loop in a corner.
  const options = {
    pace: 'turns',
    level: 8,
    rules: { bombs: 5, range: 5, blockPercent: 0, dropPercent: 0, lives: 99 },
  };
  expect(await wins(hunter, hunter, options, 10, 5000)).toBe(10);
});

it('ranks easyHunter below hunter, and hunter below search', async () => {
  const options = { mode: 'battle', pace: 'turns' };
  expect(await wins(easyHunter, hunter, options, 100)).toBeLessThan(18);
  expect(await wins(easyHunter, idle, options, 20)).toBeGreaterThanOrEqual(15);
  expect(await wins(search, hunter, options, 40)).toBeGreaterThanOrEqual(28);
});

it.each([
  { players: 4, level: 8 },
  { mode: 'battle', players: 2, width: 63, height: 9, rules: { suddenDeathTick: 50 } },
  {
    mode: 'battle',
    carry: [{ kick: true }, { lives: 0 }, { bombs: 8, range: 10 }, { kick: true }],
  },
  { map: ['1.d', '...', 'K.2'], rules: { fuseTicks: 1, flameTicks: 1 } },
])('plays %j the same way twice, without a fault', async (unusual) => {
  const options = { ...unusual, pace: 'turns', seed: 'unusual' };
  for (const bot of [easyHunter, hunter, search]) {
    const play = () => playGame(definition, { options, bots: [bot], maxSteps: 120 });
    const [first, second] = [await play(), await play()];
    expect(first.error).toBeUndefined();
    expect(first.game.digest()).toBe(second.game.digest());
  }
});
