// A round on a simulated network with a clock of its own. Links keep their order, as TCP does.

import { createRng, definition, openReplay } from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import { createBombermanClient, hostBomberman } from './index.ts';

export const TICK_MS = 1000 / 60;
const COUNTDOWN_MS = 3000;
/** A round trip of 150 ms, give or take 30. */
export const LAG = { delayMs: 75, jitterMs: 15 };

export const hunts = (seat, config) => hunter({ seat, config, rng: createRng(seat) });

/** A player that gives the inputs of a script, by the tick that they are for. */
export const follows = (script) => () => (view) => script[view.tick + 1];

export function simulate(settings, seats, seed = 'a secret seed', host = undefined) {
  host ??= hostBomberman({ settings, seats, seed, startMs: 0 });
  const rng = createRng('network');
  const peers = new Set();
  let nowMs = 0;

  function createLink(link, deliver) {
    const queue = [];
    return {
      stalledUntilMs: 0,
      send(bytes) {
        const { delayMs = 0, jitterMs = 0 } = link;
        queue.push({ bytes, atMs: nowMs + delayMs + (2 * rng.float() - 1) * jitterMs });
      },
      pump() {
        while (nowMs >= this.stalledUntilMs && queue[0]?.atMs <= nowMs)
          deliver(queue.shift().bytes);
      },
    };
  }

  /** `delayMs` and `jitterMs` are for each direction. The client's clock is far from the host's. */
  function join(ownSeats, options = {}) {
    const { createPlayer, frameMs = TICK_MS } = options;
    const skewMs = 123_456.7;
    const peer = { bytes: [], sent: [], shown: [], confirmed: [], isHidden: false };
    peer.down = createLink(options, (bytes) => peer.client.receive(bytes, nowMs + skewMs));
    peer.up = createLink(options, (bytes) => host.receive(peer.connection, bytes, nowMs));
    peer.connection = {
      seats: ownSeats,
      send(bytes) {
        peer.bytes.push(bytes);
        peer.down.send(bytes);
      },
    };
    peer.client = createBombermanClient({
      send(bytes) {
        peer.sent.push(bytes);
        peer.up.send(bytes);
      },
      createPlayer,
      onTick: (view, events) => peer.shown.push({ view, events, atMs: nowMs }),
      onConfirmed: (view, events) => peer.confirmed.push({ view, events, atMs: nowMs }),
    });
    let frameAtMs = nowMs;
    peer.pump = () => {
      peer.down.pump();
      if (nowMs >= frameAtMs) {
        frameAtMs += frameMs;
        if (!peer.isHidden) peer.client.advanceTo(nowMs + skewMs);
      }
      peer.up.pump();
    };
    peer.leave = () => {
      peers.delete(peer);
      host.disconnect(peer.connection, nowMs);
    };
    peers.add(peer);
    host.connect(peer.connection, nowMs);
    return peer;
  }

  function run(ms) {
    for (const endMs = nowMs + ms; nowMs < endMs; nowMs += 2) {
      host.advanceTo(nowMs);
      for (const peer of peers) peer.pump();
    }
  }

  return {
    host,
    join,
    run,
    now: () => nowMs,
    runToTick: (tick) => run(COUNTDOWN_MS + tick * TICK_MS + 2 - nowMs),
    /** Resigns every seat if the round lasts longer than `ms`, and returns its replay. */
    finish(ms = Infinity) {
      for (const endMs = nowMs + ms; !host.outcome && nowMs < endMs; ) run(100);
      if (!host.outcome) for (const seat of seats.keys()) host.resign(seat, nowMs);
      while (!host.outcome) run(100);
      run(1500);
      return host.outcome.replays[0];
    },
  };
}

/** The view and the events of each tick of a replay, from tick 0. */
export function truthOf(replay) {
  const viewer = openReplay(definition, replay);
  const ticks = [{ view: viewer.view(), events: [] }];
  for (let events = viewer.next(); events; events = viewer.next()) {
    ticks.push({ view: viewer.view(), events });
  }
  return ticks;
}

export const eventsOf = (ticks, type) =>
  ticks.flatMap(({ events }) => events).filter((event) => !type || event.type === type);
