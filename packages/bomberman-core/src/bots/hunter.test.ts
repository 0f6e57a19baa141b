import { describe, expect, it } from 'vitest';
import { createBomberman, createRng, definition, playGame } from '../index.ts';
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

/** Lets a bot in seat 0 take over a game, and returns the view some ticks later. */
function takeOver(bot, game, ticks) {
  const config = definition.publicConfig(game.config);
  const decide = bot({ seat: 0, config, rng: createRng('bot') });
  for (let tick = 0; tick < ticks; tick++) game.step([decide(game.view())]);
  return game.view();
}

describe.each(['turns', 'realtime'])('at the pace %s', (pace) => {
  const { fuseTicks, flameTicks, moveTicks } = createBomberman({ pace }).config.rules;
  const battle = (map) => createBomberman({ mode: 'battle', pace, map, seed: 1 });

  describe.each(Object.entries({ hunter, search }))('%s', (_name, bot) => {
    it('flees round a corner from a bomb', () => {
      const game = battle(['1..#2', '##.##', '#####']);
      game.step([{ bomb: true }]);
      expect(takeOver(bot, game, fuseTicks + flameTicks).players[0].lives).toBe(1);
    });

    it('drops no bomb that it could not escape', () => {
      const view = takeOver(bot, battle(['1.+#2', '#####', '#####']), 3 * fuseTicks);
      expect([view.rows[0], view.players[0].lives]).toEqual(['..+#.', 1]);
    });

    it('fetches a power-up', () => {
      const view = takeOver(bot, battle(['R..1#2', '######', '######']), 3 * moveTicks);
      expect(view.players[0].range).toBe(3);
    });

    it('digs through to an opponent', () => {
      const game = battle(['1..++.2', '.#.####', '...####']);
      expect(takeOver(bot, game, 6 * fuseTicks)).toMatchObject({ status: 'won', winner: 0 });
    });

    it('clears level 1', async () => {
      expect(await wins(bot, bot, { pace }, 10)).toBeGreaterThanOrEqual(9);
    });
  });

  it.each([
    ['drops no bomb that traps a teammate', '#2#####', 0],
    ['drops a bomb that a teammate can step away from', '.2#####', 1],
  ])('hunter %s', (_name, row, bombs) => {
    const game = createBomberman({ pace, map: [row, '+1....#', '#####.#', '#d#####'], seed: 1 });
    expect(takeOver(hunter, game, 1).bombs).toHaveLength(bombs);
  });

  it('two hunters who bomb each other at once do not run into the trap', async () => {
    const map = ['...1.2...', '.#######.', '#########'];
    for (let seed = 0; seed < 20; seed++) {
      const options = { mode: 'battle', pace, map, seed };
      const maxSteps = fuseTicks + 1;
      const { outcome } = await playGame(definition, { options, bots: [hunter], maxSteps });
      expect(outcome).toBe('timeout');
    }
  });

  it('hunter beats three idle players before the walls close in', async () => {
    const options = { mode: 'battle', pace };
    const { suddenDeathTick } = createBomberman(options).config.rules;
    expect(await wins(hunter, idle, options, 8, suddenDeathTick - 1)).toBe(8);
  });
});

it('ranks easyHunter below hunter, and hunter below search', async () => {
  const options = { mode: 'battle', pace: 'turns' };
  expect(await wins(easyHunter, hunter, options, 100)).toBeLessThan(18);
  expect(await wins(easyHunter, idle, options, 20)).toBeGreaterThanOrEqual(15);
  expect(await wins(search, hunter, options, 24)).toBeGreaterThanOrEqual(12);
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
