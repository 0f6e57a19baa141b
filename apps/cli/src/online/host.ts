// `games host`: makes a room that starts by itself once its seats are full.

import { PassThrough } from 'node:stream';
import { formatRoomLink, ROOM_LIMITS, type RoomGame } from '@games/netcode';
import { readSettings } from '../args/settings.ts';
import { type ExitCode, InputError } from '../errors.ts';
import { loadGame } from '../games/registry.ts';
import { warn } from '../io/output.ts';
import { quote } from '../io/text.ts';
import { loadSeatBot } from './bot.ts';
import { checkOptions, loadOnline, playRound, type RoundOptions } from './round.ts';
import { RoomSession, redirectConsole } from './session.ts';

interface HostOptions extends RoundOptions {
  server: string;
  set?: string[];
  players?: number;
}

export async function run(name: string, options: HostOptions): Promise<ExitCode> {
  const { server, watch } = options;
  checkOptions(options);
  const plugin = await loadGame(name);
  const online = await loadOnline(plugin);
  const given = await readSettings({ ...plugin, ...online.settings }, options.set);
  if ('seed' in given) throw new InputError('the server draws the seed, and keeps it secret');
  const { players = options.players, ...others } = given;
  if (players !== undefined && !isSeatCount(players)) {
    throw new InputError(`players must be from 1 to ${ROOM_LIMITS.seats}, got ${quote(players)}`);
  }
  if (options.players !== undefined && players !== options.players) {
    throw new InputError('--players and --set players differ');
  }
  const { settings, seats } = online.planRoom(others, players);

  // What a module logs as it loads is held back, since the link is the first line on stderr.
  const log = new PassThrough();
  redirectConsole(log);
  const bot = await loadSeatBot(plugin, options);
  const session = new RoomSession(server, {
    type: 'create',
    game: plugin.definition.name as RoomGame,
    names: [options.name ?? bot?.name ?? 'Spectator'],
    settings,
    seats: Array(seats).fill('person'),
    startWhenFull: true,
    watch,
  });
  return session.run(async ({ code }) => {
    const link = formatRoomLink(server, code);
    warn(link);
    log.pipe(process.stderr);
    return playRound({ session, link, plugin, online, bot }, options);
  });
}

function isSeatCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= ROOM_LIMITS.seats;
}
