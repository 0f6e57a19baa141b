import { expect, it } from 'vitest';
import { BUSY_GAMES, battle, places, play, playAtRandom, seeds } from '../games.fixture.ts';
import { type BombermanSim, createBomberman, definition, GameError } from '../index.ts';
import { randomOptions } from '../party.fixture.ts';
import { createForwardModel } from './index.ts';

const LUCKS = seeds(3000);
const modelOf = (config) => createForwardModel(definition.publicConfig(config));

it.each(Object.entries(BUSY_GAMES))(
  'shows exactly the view that it was given in %s',
  (_, options) => {
    const model = modelOf(definition.parseOptions(options));
    for (const seed of seeds(4)) {
      for (const { sim } of playAtRandom(options, seed)) {
        const text = JSON.stringify(sim.view());
        expect(JSON.stringify(model.load(JSON.parse(text), 'mine').view())).toBe(text);
      }
    }
  },
);

it('goes on as the real game does while chance plays no part', () => {
  // One player to bomb and kick, so no ties; no drops, and walls only once they are announced.
  const options = BUSY_GAMES['a battle with an odd stride'];
  const rules = { ...options.rules, dropPercent: 0, suddenDeathTick: 20 };
  for (const seed of seeds(5)) {
    const game = createBomberman({ ...options, rules, seed });
    const real = game.toSim();
    let guess: BombermanSim | undefined;
    for (const { actions } of playAtRandom(options, seed, 300)) {
      if (real.view().tick % 37 === 36) guess = modelOf(game.config).load(real.view(), 'mine');
      expect(guess?.advance([actions[0]])).toBe(real.advance([actions[0]]));
      if (guess) expect(JSON.stringify(guess.view())).toBe(JSON.stringify(real.view()));
    }
  }
});

it("shows each seat's view in random mixes of the party rules, and can play on from it", () => {
  for (const seed of seeds(40)) {
    const options = randomOptions(seed);
    const model = modelOf(definition.parseOptions(options));
    for (const { sim, actions } of playAtRandom(options, seed, 80)) {
      const seat = sim.view().tick % actions.length;
      const guess = model.load(sim.viewFor(seat), 'mine');
      expect(JSON.stringify(guess.viewFor(seat))).toBe(JSON.stringify(sim.viewFor(seat)));
      expect(guess.advance(actions)).toBeUndefined();
    }
  }
});

it('plays the next tick as the real game does under the party rules, given the same luck', () => {
  // Where chance decides the tick, some seed must give the real outcome.
  for (const seed of seeds(40)) {
    const mix = randomOptions(seed);
    const options = {
      ...mix,
      rules: { ...mix.rules, sight: undefined, dropPercent: 0, suddenDeathTick: 999 },
    };
    const model = modelOf(definition.parseOptions(options));
    const after = (sim, actions) => {
      sim.advance(actions);
      return JSON.stringify(sim.view());
    };
    for (const { sim, actions } of playAtRandom(options, seed, 80)) {
      const real = after(sim.clone(), actions);
      expect(LUCKS.some((luck) => after(model.load(sim.view(), luck), actions) === real)).toBe(
        true,
      );
    }
  }
});

it('draws drops afresh, also under a block that is burning', () => {
  const game = battle(['1+.', '...', '..2'], { lives: 9, dropPercent: 100, range: 1 });
  play(game, 'b', '-*10');
  const kinds = seeds(40).map((seed) => {
    const sim = modelOf(game.config).load(game.view(), seed);
    for (let tick = 0; tick < 3; tick++) sim.advance([]);
    return sim.view().powerUps[0].kind;
  });
  expect(new Set(kinds)).toEqual(new Set(['bomb', 'range', 'kick']));
});

it('guesses among all eight spirals until the walls show which it is', () => {
  const rules = { suddenDeathTick: 20, closeTicks: 4, fuseTicks: 1 };
  const game = battle(['.....', '.1.2.', '.....'], rules);
  const futures = (ticks) =>
    new Set(
      seeds(100).map((seed) => {
        const sim = modelOf(game.config).load(game.view(), seed);
        const events = [];
        for (let tick = 0; tick < ticks; tick++) sim.advance([], events);
        return JSON.stringify(places(events));
      }),
    );
  expect(futures(24).size).toBe(8);
  play(game, '-*20');
  expect(game.view().closing).toEqual([]);
  expect(futures(4).size).toBe(2);
  play(game, '-*4');
  expect([...futures(20)]).toEqual([JSON.stringify(places(play(game, '-*20')))]);
});

it('gives the same sim for the same view and seed, whatever it held before', () => {
  const game = createBomberman({ seed: 'a', level: 9 });
  const model = modelOf(game.config);
  const first = model.load(game.view(), 7);
  const digest = first.digest();
  for (let tick = 0; tick < 200; tick++) first.advance([5]);
  expect(model.load(game.view(), 7)).toBe(first);
  expect(first.digest()).toBe(digest);
  expect(model.load(game.view(), 8).digest()).not.toBe(digest);
});

it.each([
  [{ width: 4 }, 'it is not of a 3×3 game for 2'],
  [{ powerUps: [{ x: 3, y: 0, kind: 'bomb' }] }, '(3, 0) is not a tile of the map'],
  [{ enemies: [{ x: 0, y: 0, kind: 'drifter' }] }, 'it has too many enemies'],
  [{ bombs: [{ x: 0, y: 0, owner: 2 }] }, 'a bomb has no owner'],
])('refuses a view with %j', (change, reason) => {
  const game = battle(['1.2', '...', '...']);
  expect(() => modelOf(game.config).load({ ...game.view(), ...change }, 0)).toThrow(
    new GameError('bad-options', `the view does not fit the config: ${reason}`),
  );
});
