// Long rounds on the simulated network.

import { loadBomberman } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { randomOptions } from '../../../bomberman-core/src/party.fixture.ts';
import { hostBomberman } from './index.ts';
import { eventsOf, hunts, LAG, simulate, truthOf } from './network.fixture.ts';

test('a battle of four has few corrections, little traffic, and each event once', () => {
  const round = simulate({ rules: { lives: 99, dropPercent: 40 } }, Array(4).fill('person'));
  const peers = [0, 1, 2, 3].map((seat) => round.join([seat], { ...LAG, createPlayer: hunts }));
  const truth = truthOf(round.finish(43_000));
  const quietTick = truth.findLastIndex(
    (_, tick) => tick < 2300 && eventsOf(truth.slice(tick - 25, tick + 25)).length === 0,
  );
  expect(quietTick).toBeGreaterThan(1000);
  for (const peer of peers) {
    const { corrections, ticks } = peer.client.stats;
    expect(corrections / ticks).toBeLessThan(0.01);
    expect(Buffer.concat(peer.bytes).length / 40).toBeLessThan(2000);
    expect(peer.sent.length / 43).toBeLessThan(8);
    // The round is cut short, so its last predictions never came true.
    const listed = (ticks) => eventsOf(ticks.filter(({ view }) => view.tick <= quietTick));
    const sorted = (events) => events.map(({ type, x, y }) => `${type} ${x} ${y}`).sort();
    expect(sorted(listed(peer.shown))).toEqual(sorted(listed(truth)));
  }
  expect(eventsOf(truth, 'exploded').length).toBeGreaterThan(30);
});

test('random party games are played to their ends, and fog hides as much as the host did', () => {
  for (let seed = 0; seed < 12; seed++) {
    const { pace: _pace, carry: _carry, players, ...settings } = randomOptions(seed);
    const round = simulate(settings, Array(players).fill('person'), `${seed}`);
    const peer = round.join(players > 2 ? [0, 1] : [0], { ...LAG, createPlayer: hunts });
    const { result } = round.finish(5000);
    expect(peer.client.view.status, `seed ${seed}`).toBe(result.status);
    const tiles = ({ view }) => view.rows.join().replace(/[^?]/g, '.');
    const sent = new Set(peer.confirmed.map(tiles));
    expect(
      peer.shown.every((tick) => sent.has(tiles(tick))),
      `seed ${seed}`,
    ).toBe(true);
  }
});

test("in fog, a seat is sent the engine's view for it, and two seats the tiles of both", () => {
  const settings = { mode: 'classic', level: 6, rules: { sight: 2, lives: 50 } };
  const round = simulate(settings, Array(3).fill('person'));
  const alone = round.join([0], { createPlayer: hunts });
  const pair = round.join([1, 2], { createPlayer: hunts });
  const game = loadBomberman(round.finish(12_000));
  const tiles = (view) => [...view.rows.join('')];
  while (game.undo(11) > 0) {
    expect(alone.confirmed[game.steps].view).toEqual(game.viewFor(0));
    const [first, second] = [tiles(game.viewFor(1)), tiles(game.viewFor(2))];
    const both = first.map((tile, index) => (tile === '?' ? second[index] : tile));
    expect(tiles(pair.confirmed[game.steps].view).join()).toBe(both.join());
  }
});

test('a co-op game in which nothing happens is ended after twenty minutes', () => {
  const settings = { mode: 'classic', map: ['1#d', '###', '...'] };
  const host = hostBomberman({ settings, seats: ['person'], seed: 'long', startMs: 0 });
  for (let nowMs = 0; !host.outcome; nowMs += 250) host.advanceTo(nowMs);
  expect(loadBomberman(host.outcome.replays[0]).steps).toBe(72_000);
  expect(host.outcome.winners).toEqual([]);
});
