// How late a server's ticks are, with many four-player battles on one core. Six hundred clients that
// predict would not fit on the machine, so each sends what a real client sent in a rehearsal.

import { setTimeout as delay } from 'node:timers/promises';
import { createRng } from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import type { RoomEvent, RoundChannel } from '@games/netcode';
import { createBombermanClient, hostBomberman } from '@games/netcode/bomberman';
import { percentile, report } from '../measure.ts';
import { enter, startDelayingProxy, startServer } from './online.ts';

const ROOMS = Number(process.env.ROOMS ?? 150);
const MEASURED_MS = 60_000;
const NETWORK = { roundTripMs: 150, jitterMs: 30 };
const SEATS = ['person', 'person', 'person', 'person'] as const;
/** Nobody runs out of lives, so that every room is full and playing for the whole run. */
const settings = { rules: { lives: 99 } };

interface Sent {
  atMs: number;
  bytes: Uint8Array;
}

/** By seat, what four clients played by `hunter` send, timed from when they hear of the round. */
function rehearse(seed: string): Sent[][] {
  const host = hostBomberman({ settings, seats: SEATS, seed, startMs: 0 });
  const inFlight: { atMs: number; arrive(): void }[] = [];
  const oneWayMs = NETWORK.roundTripMs / 2;
  let nowMs = 0;
  const carry = (arrive: () => void) => inFlight.push({ atMs: nowMs + oneWayMs, arrive });
  const players = SEATS.map((_, seat) => {
    const sent: Sent[] = [];
    const connection = {
      seats: [seat],
      send: (bytes: Uint8Array): unknown => carry(() => client.receive(bytes, nowMs)),
    };
    const client = createBombermanClient({
      createPlayer: (_seat, config) => hunter({ seat, config, rng: createRng(seed, `${seat}`) }),
      send(bytes) {
        sent.push({ atMs: nowMs - oneWayMs, bytes });
        carry(() => host.receive(connection, bytes, nowMs));
      },
    });
    host.connect(connection, nowMs);
    return { client, sent };
  });
  for (; nowMs < 90_000; nowMs += 5) {
    while (inFlight[0] && inFlight[0].atMs <= nowMs) inFlight.shift()?.arrive();
    host.advanceTo(nowMs);
    for (const { client } of players) client.advanceTo(nowMs);
  }
  return players.map(({ sent }) => sent);
}

const scripts = ['a', 'b', 'c'].map(rehearse);
const server = await startServer();
const port = await startDelayingProxy(server.port, NETWORK);
const traffic = { sent: 0, received: 0 };

function play(round: RoundChannel, script: readonly Sent[]): void {
  const startMs = performance.now();
  round.subscribe(() => traffic.received++);
  const sendFrom = (index: number): void => {
    const next = script[index];
    if (!next) return;
    const send = (): void => {
      round.send(next.bytes);
      traffic.sent++;
      sendFrom(index + 1);
    };
    setTimeout(send, Math.max(0, Math.round(startMs + next.atMs - performance.now())));
  };
  sendFrom(0);
}

async function fillRoom(index: number): Promise<void> {
  await delay(index * 61);
  const onEvent = (event: RoomEvent): void => {
    if (event.type === 'round-end') throw new Error('a round ended before the run did');
    if (event.type !== 'round-start') return;
    play(event.round, scripts[index % scripts.length]?.[event.round.ownSeats[0] ?? 0] ?? []);
  };
  const names = ['Bench'];
  const { room } = await enter(
    port,
    { type: 'create', game: 'bomberman', names, settings, seats: [...SEATS], startWhenFull: true },
    onEvent,
  );
  const join = () => enter(port, { type: 'join', code: room?.code ?? '', names }, onEvent);
  await Promise.all([join(), join(), join()]);
}

await Promise.all(Array.from({ length: ROOMS }, (_, index) => fillRoom(index)));
// Past the last room's countdown.
await delay(5000);
await server.read('ticks');
traffic.sent = traffic.received = 0;
await delay(MEASURED_MS);
const { lateMs, cpuMs, rss } = await server.read('ticks');

const perSecond = (count: number): number => (count * 1000) / MEASURED_MS;
report(`ticks a second in each of ${ROOMS} four-player rooms`, perSecond(lateMs.length) / ROOMS);
report('messages a second to the server', perSecond(traffic.sent));
report('messages a second from it', perSecond(traffic.received));
for (const percent of [50, 99, 100]) {
  report(`a tick's lateness, percentile ${percent}`, percentile(lateMs, percent), 'ms');
}
report("the server's use of its core", (100 * cpuMs) / MEASURED_MS, '%');
report('its resident memory', rss / 2 ** 20, 'MB');
process.exit();
