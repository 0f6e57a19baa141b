// Most of these play two rounds that differ only in a secret, and expect the very same bytes.

import { expect, test } from 'vitest';
import { publicSettings } from '../index.ts';
import { eventsOf, follows, hunts, simulate } from '../network.fixture.ts';

const hex = ({ bytes }) => bytes.map((message) => Buffer.from(message).toString('hex'));

test('the bytes do not depend on the seed while its drops are hidden', () => {
  const [one, other] = ['first seed', 'second seed'].map((seed) => {
    const map = ['1.+++', '.++++', '+++.2'];
    const round = simulate({ map, rules: { dropPercent: 50 } }, ['person', 'person'], seed);
    const peers = [round.join([0], { createPlayer: follows({ 9: { bomb: true } }) })];
    peers.push(round.join([1]), round.join([]));
    round.runToTick(180);
    return peers.map(hex);
  });
  expect(one[2].length).toBeGreaterThan(45);
  expect(one).toEqual(other);
});

test('neither the seed nor a digest is in the bytes of a whole round', () => {
  const rules = { suddenDeathTick: 600, closeTicks: 1 };
  const round = simulate({ firstTo: 2, rules }, ['person', 'easy'], 'a secret seed');
  const peer = round.join([0], { createPlayer: hunts });
  const { seed, checkpoints } = round.finish();
  const bytes = Buffer.concat(peer.bytes);
  for (const secret of [seed, ...checkpoints.map(({ digest }) => digest)]) {
    expect(bytes.includes(secret)).toBe(false);
  }
});

/** Seat 0 plays on the left, and seat 2, who is on its team, puts itself out in the middle. */
function playInFog(right, rivalScript) {
  const left = ['1....#..3..#', '.+...#.....#', '.....#.....#'];
  const map = left.map((row, y) => row + right[y]);
  const rules = { sight: 2, fuseTicks: 30, dropPercent: 0 };
  const round = simulate({ map, rules, teams: [0, 1, 0, 0] }, Array(4).fill('person'));
  const walk = { 1: { move: 'right' }, 20: { move: 'down' }, 40: { move: 'left' } };
  const peers = {
    player: round.join([0], { createPlayer: follows(walk) }),
    rival: round.join([1], { createPlayer: follows(rivalScript) }),
    out: round.join([2], { createPlayer: follows({ 1: { bomb: true } }) }),
    teammate: round.join([3]),
    spectator: round.join([]),
  };
  round.runToTick(120);
  peers.latecomer = round.join([]);
  peers.out.leave();
  peers.returner = round.join([2]);
  round.runToTick(140);
  return { round, peers };
}

test('in fog, nothing out of sight changes the bytes, not even what a teammate sees', () => {
  const bombsAndRuns = { 1: { bomb: true, move: 'down' }, 15: { move: 'left' } };
  const one = playInFog(['..2+.', '....R', '4.#d#'], bombsAndRuns).peers;
  const other = playInFog(['4~~~~', '+++..', 'K...2'], {}).peers;
  expect(eventsOf(one.rival.confirmed, 'exploded')).toHaveLength(1);
  expect(hex(one.teammate)).not.toEqual(hex(other.teammate));
  for (const name of ['player', 'out', 'spectator', 'latecomer', 'returner']) {
    expect(hex(one[name]), name).toEqual(hex(other[name]));
  }
});

test('in fog, spectators and players who are out see nothing until the round ends', () => {
  const { round, peers } = playInFog(['..2+.', '.....', '4....'], {});
  const seen = (peer) => new Set(peer.confirmed.at(-1).view.rows.join(''));
  for (const name of ['spectator', 'latecomer', 'returner']) {
    expect(seen(peers[name]), name).toEqual(new Set('?'));
    expect(eventsOf(peers[name].confirmed), name).toEqual([]);
  }
  expect(eventsOf(peers.out.confirmed).at(-1)).toMatchObject({ type: 'player-out', seat: 2 });
  expect(seen(peers.out)).toEqual(new Set('?'));
  expect(peers.player.client.start.config).not.toHaveProperty('map');
  round.finish(0);
  expect(seen(peers.spectator)).not.toContain('?');
});

test('the fog lifts once only bots are left, whom nobody can help', () => {
  const round = simulate({ rules: { sight: 1 } }, ['person', 'easy', 'easy']);
  const spectator = round.join([]);
  round.runToTick(20);
  round.host.resign(0, round.now());
  round.runToTick(40);
  const isFoggy = (tick) => spectator.confirmed[tick].view.rows.join().includes('?');
  expect([isFoggy(20), isFoggy(21)]).toEqual([true, false]);
});

test("a room's guests are told the map only without fog", () => {
  const map = ['1.2', '...', '...'];
  expect(publicSettings({ map })).toEqual({ map });
  expect(publicSettings({ map, arena: 'any', rules: { sight: 1 } })).toEqual({
    rules: { sight: 1 },
  });
});
