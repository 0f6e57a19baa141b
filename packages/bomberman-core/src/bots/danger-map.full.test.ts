import { expect, it } from 'vitest';
import { BUSY_GAMES, playAtRandom, seeds } from '../games.fixture.ts';
import { definition } from '../index.ts';
import { createDangerMap, createForwardModel, NEVER } from './index.ts';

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
    for (const { sim } of playAtRandom(options, seed)) {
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
