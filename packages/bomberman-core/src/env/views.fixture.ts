import { expect } from 'vitest';
import { legalActions, observe } from '../bots/index.ts';
import { createBomberman, createRng, toInput } from '../index.ts';
import { randomOptions } from '../party.fixture.ts';
import { createEnv } from './index.ts';

/** Plays an environment and a recorded game side by side, and compares what each seat is shown. */
export function compareWithViews(options, seed, ticks) {
  const env = createEnv({ options, seats: 'all', autoreset: 'disabled' });
  const game = createBomberman({ ...options, seed });
  const rng = createRng(seed, 'actions');
  const { seats, actionCount, planes, planeBounds } = env;
  const size = env.observations.length / seats.length;
  const expected = new Uint8Array(env.observations.length);
  const area = size / planes.length;
  env.resetGame(0, seed);
  for (;;) {
    const views = seats.map((seat) => game.viewFor(seat));
    const legal = seats.map((seat) => legalActions(views[seat], seat));
    for (const seat of seats) observe(views[seat], seat, expected, seat * size);
    const where = `${seed}, tick ${game.steps}`;
    if (Buffer.compare(env.observations, expected) !== 0) {
      const at = expected.findIndex((value, index) => value !== env.observations[index]);
      const plane = planes[Math.floor((at % size) / area)];
      expect(env.observations[at], `${where}, ${plane}`).toBe(expected[at]);
    }
    for (let at = 0; at < size && game.steps % 16 === 8; at++) {
      const plane = Math.floor(at / area);
      if (expected[at] > planeBounds[plane]) expect.fail(`${where}: ${planes[plane]} is too high`);
    }
    const masked = seats.map((seat) =>
      [...Array(actionCount).keys()].filter((action) => env.masks[seat * actionCount + action]),
    );
    expect(masked.join(' '), where).toBe(legal.join(' '));
    if (game.status !== 'playing' || game.steps === ticks) break;
    const actions = legal.map((list) => (rng.int(8) ? rng.pick(list) : rng.int(actionCount)));
    env.step(actions);
    game.step(actions.map(toInput));
  }
  expect(env.digest(0)).toBe(game.digest());
}

/** A random mix of the party rules. Every other game is in fog. */
export function comparePartyGame(game) {
  const options = randomOptions(game);
  const rules = { ...options.rules, ...(game % 2 === 0 && { sight: 1 + (game % 3) }) };
  compareWithViews({ ...options, rules }, `party ${game}`, 60);
}
