import { describe, expect, test } from 'vitest';
import { eventsOf, follows, LAG, simulate, TICK_MS, truthOf } from '../network.fixture.ts';

const TWO = ['person', 'person'];
const HALL = ['1...........', '............', '...........2'];
const holds = (move) => () => () => ({ move });
const placeOf = ({ x, y, dx, dy }) => ({ x: x + dx, y: y + dy });
const shownAt = (peer, tick) => peer.shown.find(({ view }) => view.tick === tick);

/** The longest way that a mover was drawn to go in one tick. */
function longestStep({ shown }, moverOf) {
  const places = shown.map(({ view }) => placeOf(moverOf(view)));
  return Math.max(
    ...places
      .slice(1)
      .map(({ x, y }, at) => Math.abs(x - places[at].x) + Math.abs(y - places[at].y)),
  );
}

describe('at a round trip of 150 ms', () => {
  test('an input is shown at once, and the host plays it in the same tick', () => {
    const round = simulate({ map: HALL }, TWO);
    const script = { 30: { bomb: true, move: 'right' } };
    const peer = round.join([0], { ...LAG, createPlayer: follows(script) });
    round.join([1]);
    const truth = truthOf(round.finish(4000));
    const { view, events, atMs } = shownAt(peer, 30);
    expect(view.players[0].dx).toBe(1 / 14);
    expect([view.bombs.length, events[0].type]).toEqual([1, 'bomb-placed']);
    expect(peer.confirmed[30].atMs - atMs).toBeGreaterThan(150);
    expect(truth[30].view.players[0].dx).toBe(1 / 14);
  });

  test('a key press plays a tick in the next frame, however soon that is', () => {
    const round = simulate({ map: HALL }, TWO);
    const peer = round.join([0], { ...LAG, frameMs: 2 });
    round.runToTick(30);
    for (const count = peer.shown.length; peer.shown.length === count; ) round.run(2);
    const { tick } = peer.client.view;
    peer.client.hurry();
    round.run(2);
    expect(peer.client.view.tick).toBe(tick + 1);
  });

  test('other players walk evenly, for a player and for a spectator', () => {
    const round = simulate({ map: HALL }, TWO);
    const peers = [round.join([0], LAG), round.join([], LAG)];
    round.join([1], { ...LAG, createPlayer: holds('left') });
    round.runToTick(150);
    for (const peer of peers) {
      expect(longestStep(peer, (view) => view.players[1])).toBeLessThanOrEqual(1.501 / 14);
      const places = peer.shown.slice(-90).map(({ view }) => placeOf(view.players[1]).x);
      expect(places.filter((x, at) => x === places[at - 1]).length).toBeLessThanOrEqual(2);
    }
  });

  test("a rival's bomb in the way rolls the player back, and it glides there", () => {
    const round = simulate({ map: ['1.2..', '#####', '.....'] }, TWO);
    const script = { 16: { move: 'right' }, 30: { move: 'right' } };
    const peer = round.join([0], { ...LAG, createPlayer: follows(script) });
    round.join([1], { createPlayer: follows({ 29: { bomb: true } }) });
    round.runToTick(90);
    expect(Math.max(...peer.shown.map(({ view }) => placeOf(view.players[0]).x))).toBeGreaterThan(
      1.5,
    );
    expect(placeOf(peer.client.view.players[0])).toEqual({ x: 1, y: 0 });
    expect(peer.client.stats.corrections).toBe(1);
    expect(longestStep(peer, (view) => view.players[0])).toBeLessThanOrEqual(1.501 / 14);
  });

  test('a death that was only predicted is never shown, and does not stop the game', () => {
    const round = simulate(
      { map: ['1..2', '....', '....'], rules: { fuseTicks: 60, range: 3 } },
      TWO,
    );
    const runs = { 1: { bomb: true, move: 'down' }, 15: { move: 'right' }, 62: { move: 'down' } };
    const peer = round.join([0], { ...LAG, createPlayer: follows(runs) });
    round.join([1], { createPlayer: follows({ 54: { move: 'down' } }) });
    round.runToTick(120);
    expect(eventsOf(peer.shown).map(({ type }) => type)).toEqual(['bomb-placed', 'exploded']);
    expect(peer.shown.every(({ view }) => view.players[1].lives && view.status === 'playing')).toBe(
      true,
    );
    expect(shownAt(peer, 62).view.players[0].dy).toBe(1 / 14);
  });

  test('a pickup, a kill and a win are shown only once the host has sent them', () => {
    const map = ['1R.#', '..##', 'd###'];
    const rules = { fuseTicks: 30, range: 3, lives: 9 };
    const round = simulate({ mode: 'classic', map, rules }, ['person']);
    const script = { 1: { bomb: true, move: 'right' } };
    const peer = round.join([0], { ...LAG, createPlayer: follows(script) });
    round.finish(6000);
    const firstMs = (ticks, isSo) => ticks.find(({ view }) => isSo(view)).atMs;
    for (const isSo of [
      (view) => view.powerUps.length === 0,
      (view) => view.players[0].range === 4,
      (view) => view.enemies.length === 0,
      (view) => view.status === 'won',
    ]) {
      expect(firstMs(peer.shown, isSo)).toBeGreaterThanOrEqual(firstMs(peer.confirmed, isSo));
    }
    expect(eventsOf(peer.shown, 'enemy-killed')).toMatchObject([{ id: 0 }]);
  });

  test('a direction held against a wall is sent once', () => {
    const round = simulate({ map: HALL }, TWO);
    const peer = round.join([0], { ...LAG, createPlayer: holds('up') });
    round.runToTick(120);
    expect(peer.sent.filter((bytes) => bytes.length > 1)).toHaveLength(1);
  });
});

describe('on a bad link', () => {
  const zigzag = Object.fromEntries(
    ['right', 'down', 'right', 'up', 'right', 'down'].map((move, at) => [30 + 14 * at, { move }]),
  );

  test('inputs that are a little late keep their spacing, and the player is not corrected', () => {
    const round = simulate({ map: HALL }, TWO);
    let asked = 0;
    const peer = round.join([0], { ...LAG, createPlayer: () => () => zigzag[++asked] });
    round.join([1]);
    round.runToTick(36);
    peer.up.stalledUntilMs = round.now() + 16 * TICK_MS;
    round.runToTick(200);
    const truth = truthOf(round.finish(0));
    expect(truth[46].view.players[0]).toMatchObject({ x: 1, y: 0, dy: 0 });
    expect(truth.at(-1).view.players[0]).toMatchObject({ x: 3, y: 1 });
    expect(peer.client.stats.corrections).toBe(0);
  });

  test.each(['up', 'down', 'both', 'hidden'])('a stall (%s) hurts that player alone', (kind) => {
    const round = simulate({ map: HALL }, TWO);
    const paces = () => (view) => ({ move: view.tick % 80 < 40 ? 'left' : 'right' });
    const [peer, other] = [0, 1].map((seat) => round.join([seat], { ...LAG, createPlayer: paces }));
    round.runToTick(120);
    const untilMs = round.now() + 5000;
    if (kind === 'up' || kind === 'both') peer.up.stalledUntilMs = untilMs;
    if (kind === 'down' || kind === 'both') peer.down.stalledUntilMs = untilMs;
    peer.isHidden = kind === 'hidden';
    round.run(5000);
    peer.isHidden = false;
    round.run(2000);
    const { corrections } = peer.client.stats;
    round.run(3000);
    expect(other.client.stats.corrections).toBe(0);
    expect(peer.client.stats.corrections).toBe(corrections);
    expect(Math.abs(peer.client.view.tick - other.client.view.tick)).toBeLessThan(6);
  });

  test('the clock follows a link that gets slower, and then quicker', () => {
    const round = simulate({ map: HALL }, TWO);
    const link = { delayMs: 20 };
    const peer = round.join([0], link);
    round.join([1]);
    const leadAfter = (delayMs) => {
      link.delayMs = delayMs;
      round.run(20_000);
      const { view, atMs } = peer.shown.at(-1);
      return view.tick - (atMs + delayMs - 3000) / TICK_MS;
    };
    for (const delayMs of [20, 300, 50]) {
      const spareTicks = leadAfter(delayMs);
      expect(spareTicks).toBeGreaterThan(0);
      expect(spareTicks).toBeLessThan(3);
    }
  });
});

describe('a bot that answers with a promise', () => {
  async function play(createPlayer, ticks) {
    const round = simulate({ map: HALL }, TWO);
    round.join([0], { ...LAG, createPlayer, frameMs: 4 });
    round.join([1]);
    round.runToTick(-20);
    while (round.now() < 3000 + ticks * TICK_MS) await round.run(4);
    return truthOf(round.finish(0));
  }

  test('plays the very next tick if it is quick', async () => {
    const truth = await play(() => async (view) => ({ bomb: view.tick === 20 }), 40);
    expect(eventsOf(truth, 'bomb-placed')).toMatchObject([{ tick: 21 }]);
  });

  test('is not asked again while it thinks, and holds nobody up', async () => {
    let asked = 0;
    const truth = await play(() => () => new Promise(() => asked++), 40);
    expect([asked, truth.length > 40]).toEqual([1, true]);
  });

  test.each([
    [() => Promise.reject(new Error('it broke')), 'it broke'],
    [async () => ({ move: 'north' }), '{"move":"north"} is not an input'],
  ])('has its fault thrown by advanceTo', (decide, message) =>
    expect(play(() => decide, 40)).rejects.toThrow(message),
  );
});
