// Two bots play a battle over links that delay every message. The host runs the only true game. Each
// client predicts its own moves, and rolls back when the host's view differs. A real program would
// put a WebSocket where `createLink` is, and read a real clock.
//
// Run it with `npx tsx rollback.ts`.

import { isDeepStrictEqual } from 'node:util';
import { type BombermanView, createRng, loadBomberman } from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import type { Connection } from '@games/netcode';
import { createBombermanClient, hostBomberman } from '@games/netcode/bomberman';

const DELAY_MS = 75;
let nowMs = 0;
const inTransit: { dueMs: number; deliver(): void }[] = [];

function createLink(receive: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void {
  return (bytes) => inTransit.push({ dueMs: nowMs + DELAY_MS, deliver: () => receive(bytes) });
}

const host = hostBomberman({
  // Players who block each other are harder to predict.
  settings: { width: 9, height: 9, rules: { solidPlayers: true, suddenDeathTick: 1200 } },
  seats: ['person', 'person'],
  seed: 'rollback',
  startMs: nowMs,
});

const peers = [0, 1].map((seat) => {
  const confirmed: BombermanView[] = [];
  const connection: Connection = {
    seats: [seat],
    send: createLink((bytes) => client.receive(bytes, nowMs)),
  };
  const client = createBombermanClient({
    send: createLink((bytes) => host.receive(connection, bytes, nowMs)),
    createPlayer: (_, config) => hunter({ seat, config, rng: createRng('players', String(seat)) }),
    onConfirmed: (view) => confirmed.push(view),
  });
  host.connect(connection, nowMs);
  return { client, confirmed };
});

for (; !host.outcome || inTransit.length > 0; nowMs += 5) {
  while (inTransit[0] && inTransit[0].dueMs <= nowMs) inTransit.shift()?.deliver();
  host.advanceTo(nowMs);
  for (const { client } of peers) client.advanceTo(nowMs);
}

const truth = loadBomberman(host.outcome.replays[0]).view();
for (const { client, confirmed } of peers) {
  const verdict = isDeepStrictEqual(confirmed.at(-1), truth) ? 'in step' : 'OUT OF STEP';
  const { ticks, corrections } = client.stats;
  console.log(`${verdict} after ${ticks} predicted ticks, of which ${corrections} were corrected`);
}
