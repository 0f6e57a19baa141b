import { expect, it } from 'vitest';
import { BUSY_GAMES, battle, play, romp, seeds } from '../games.fixture.ts';
import { definition } from '../index.ts';
import { createDangerMap, createForwardModel, NEVER } from './index.ts';

function firstRow(game, extraBomb?) {
  const danger = createDangerMap(game.config);
  danger.update(game.view(), extraBomb);
  const row = (list) => [...list.slice(0, game.config.width)];
  return { burnsIn: row(danger.burnsIn), clearsIn: row(danger.clearsIn) };
}

const N = NEVER;

it('counts the ticks until a chain reaches each tile', () => {
  const game = battle(['1.2....', '.......', '.......'], { lives: 9 });
  play(game, 'b', '-*4', '- b');
  expect(firstRow(game)).toEqual({
    burnsIn: [5, 5, 5, 5, 5, N, N],
    clearsIn: [8, 8, 8, 8, 8, 0, 0],
  });
});

it('lets a later blast through a block that an earlier one clears', () => {
  const game = battle(
    ['.1+2...', '##.####', '#######'],
    { lives: 9, range: 1 },
    { carry: [{}, { range: 3 }] },
  );
  play(game, 'b', '-*4', '- b');
  expect(firstRow(game)).toEqual({
    burnsIn: [5, 5, 5, 10, 10, 10, 10],
    clearsIn: [13, 13, 13, 13, 13, 13, 13],
  });
});

it('tries a bomb that is not placed yet', () => {
  const game = battle(['1..+.', '.....', '....2']);
  expect(firstRow(game, { x: 1, y: 0, range: 3 })).toEqual({
    burnsIn: [11, 11, 11, 11, N],
    clearsIn: [14, 14, 14, 14, 0],
  });
});

it('refuses options for a config, and the view of another game', () => {
  expect(() => createDangerMap({})).toThrow(
    "config must be a Bomberman game's config, with every default filled in, got an object",
  );
  const danger = createDangerMap(battle(['1.2', '...', '...']).config);
  expect(() => danger.update(battle(['1..2', '....', '....']).view())).toThrow(
    'the view does not fit the config: it is not of a 3×3 game for 2',
  );
});

/** What the engine does over the next ticks, when at most seat 0 drops one more bomb. */
function watch(sim, { fuseTicks, flameTicks }, dropsBomb) {
  const first = sim.view();
  const burnsIn = new Int32Array(first.width * first.height).fill(NEVER);
  const clearsIn = new Int32Array(burnsIn.length);
  const view = sim.view();
  for (let time = 0; time <= fuseTicks + flameTicks + 1; time++) {
    for (const { x, y, ticks } of sim.view(view).flames) {
      burnsIn[y * view.width + x] = Math.min(burnsIn[y * view.width + x], time);
      clearsIn[y * view.width + x] = time + ticks;
    }
    if (sim.advance([time === 0 && dropsBomb ? 5 : 0])) return undefined;
  }
  for (const { x, y, tick } of first.closing) {
    burnsIn[y * view.width + x] = Math.min(burnsIn[y * view.width + x], tick - first.tick);
    clearsIn[y * view.width + x] = NEVER;
  }
  return { burnsIn, clearsIn };
}

it.each(Object.entries(BUSY_GAMES).slice(0, 3))('agrees with the engine in %s', (_, options) => {
  const met = { cases: 0, sliding: 0, closing: 0 };
  const config = definition.parseOptions(options);
  const danger = createDangerMap(config);
  const model = createForwardModel(config);
  for (const seed of seeds(8)) {
    for (const { sim } of romp(options, seed)) {
      // The map takes it that everyone stands still, so here they do, and no flame removes them.
      const view = { ...sim.view(), enemies: [] };
      view.players = view.players.map((each) => ({
        ...each,
        dx: 0,
        dy: 0,
        invulnerableTicks: 999,
      }));
      const [first] = view.players;
      // A new bomb outlasts `closing` by a tick, in which a wall could fall unannounced.
      const isCalm = view.tick + config.rules.fuseTicks + 1 < config.rules.suddenDeathTick;
      const dropsBomb = isCalm && view.tick % 3 === 0 && first.lives > 0 && first.bombsLeft > 0;
      const expected = watch(model.load(view, seed), config.rules, dropsBomb);
      if (!expected) continue;
      danger.update(view, dropsBomb ? first : undefined);
      expect(danger.burnsIn.join()).toBe(expected.burnsIn.join());
      expect(danger.clearsIn.join()).toBe(expected.clearsIn.join());
      met.cases++;
      if (view.bombs.some(({ sliding }) => sliding)) met.sliding++;
      if (view.closing.length > 0) met.closing++;
    }
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(50);
});
