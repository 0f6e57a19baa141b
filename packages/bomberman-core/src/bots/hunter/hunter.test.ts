import { describe, expect, it } from 'vitest';
import { createBomberman, createRng, definition, playGame } from '../../index.ts';
import { hunter, search } from '../index.ts';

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
});

it('hunters who share a config object, and so their maps, play as if each had its own', () => {
  const options = { mode: 'battle', pace: 'turns' };
  const shared = definition.publicConfig(createBomberman(options).config);
  const playInTurn = (configOf) => {
    const tables = [1, 2, 3].map((seed) => ({
      game: createBomberman({ ...options, seed }),
      bots: [hunter, hunter, hunter, search].map((bot, seat) =>
        bot({ seat, config: configOf(), rng: createRng(seed, `${seat}`) }),
      ),
    }));
    for (let tick = 0; tick < 150; tick++) {
      for (const { game, bots } of tables) game.step(bots.map((decide) => decide(game.view())));
    }
    return tables.map(({ game }) => game.digest());
  };
  expect(playInTurn(() => shared)).toEqual(playInTurn(() => ({ ...shared })));
});
