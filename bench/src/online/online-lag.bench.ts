// How Bomberman plays on a slow link: four `hunter` bots in each room of the built server, through a
// delaying proxy. Each presses its keys between frames, as a person does.

import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { type BombermanView, canMove, createRng, type Input } from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import type { RoomEvent, RoundChannel } from '@games/netcode';
import { type BombermanSettings, createBombermanClient } from '@games/netcode/bomberman';
import { report } from '../measure.ts';
import { enter, startDelayingProxy, startServer } from './online.ts';

const NETWORK = { roundTripMs: 150, jitterMs: 30 };
const SECONDS = 80;
const FRAME_MS = 1000 / 60;
/** Nobody runs out of lives, so that all four play for the whole run. */
const GAMES: Record<string, BombermanSettings> = {
  battle: { rules: { lives: 99 } },
  'party battle': { items: 'party', rules: { lives: 99, dropPercent: 40 } },
  'battle in fog': { rules: { lives: 99, sight: 3 } },
  'co-op at level 9': { mode: 'classic', level: 9, width: 21, height: 21, rules: { lives: 99 } },
};

const sockets: Socket[] = [];
subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));

function play(round: RoundChannel) {
  const [seat = 0] = round.ownSeats;
  const presses = { made: 0, shown: 0 };
  /** Whether a view shows the effect of the key that was pressed since the last frame. */
  let showsPress: ((view: BombermanView) => boolean) | undefined;
  const client = createBombermanClient({
    send: round.send,
    createPlayer(_, config) {
      const decide = hunter({ seat, config, rng: createRng('lag', `${seat}`) });
      return async (view) => {
        const input = decide(view);
        // The rest runs once this frame is over.
        await Promise.resolve();
        showsPress = client.view && view.tick > 0 ? effectOf(input, client.view, seat) : undefined;
        if (showsPress) client.hurry();
        return input;
      };
    },
  });
  round.subscribe((bytes, nowMs) => client.receive(bytes, nowMs));
  const drawFrame = (): void => {
    client.advanceTo(performance.now());
    if (showsPress && client.view?.status === 'playing') {
      presses.made++;
      presses.shown += Number(showsPress(client.view));
    }
    showsPress = undefined;
    setTimeout(drawFrame, Math.ceil(FRAME_MS - (performance.now() % FRAME_MS)));
  };
  drawFrame();
  return { stats: client.stats, presses };
}

/** A step from a tile's centre moves the player, unless something is in its way. */
function effectOf(input: Input | null | undefined, before: BombermanView, seat: number) {
  const placeIn = ({ players }: BombermanView): string => {
    const { x = 0, y = 0, dx = 0, dy = 0 } = players[seat] ?? {};
    return `${x + dx} ${y + dy}`;
  };
  if (!input?.move || !canMove(before, seat, input.move)) return undefined;
  return (view: BombermanView): boolean => placeIn(view) !== placeIn(before);
}

async function fillRoom(serverPort: number, settings: BombermanSettings) {
  const port = await startDelayingProxy(serverPort, NETWORK);
  const players: ReturnType<typeof play>[] = [];
  const onEvent = (event: RoomEvent): void => {
    if (event.type === 'round-start') players.push(play(event.round));
  };
  const names = ['Bench'];
  const seats = Array<'person'>(4).fill('person');
  const { room } = await enter(
    port,
    { type: 'create', game: 'bomberman', names, settings, seats, startWhenFull: true },
    onEvent,
  );
  const join = () => enter(port, { type: 'join', code: room?.code ?? '', names }, onEvent);
  await Promise.all([join(), join(), join()]);
  await delay(4000);
  const links = sockets.filter((socket) => socket.remotePort === port);
  const bytesAtStart = links.map(({ bytesRead }) => bytesRead);
  await delay(SECONDS * 1000);
  const bytes = links.map(({ bytesRead }, index) => bytesRead - (bytesAtStart[index] ?? 0));
  return { players, mostBytes: Math.max(...bytes) };
}

const server = await startServer();
const rooms = await Promise.all(
  Object.entries(GAMES).map(async ([name, settings]) => ({
    name,
    ...(await fillRoom(server.port, settings)),
  })),
);
for (const { name, players, mostBytes } of rooms) {
  const total = (count: (player: (typeof players)[number]) => number): number =>
    players.reduce((sum, player) => sum + count(player), 0);
  const shown = `${total(({ presses }) => presses.shown)} of ${total(({ presses }) => presses.made)}`;
  const corrected = total(({ stats }) => stats.corrections) / total(({ stats }) => stats.ticks);
  report(`${name}: steps shown in the next frame`, shown);
  report('  ticks in which own position was corrected', 100 * corrected, '%');
  report('  traffic to the busiest client, on its socket', mostBytes / SECONDS / 1000, 'kB/s');
}
process.exit();
