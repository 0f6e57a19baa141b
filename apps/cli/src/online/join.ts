// `games join`: enters a room by its link.

import { formatRoomLink, parseRoomLink } from '@games/netcode';
import { type ExitCode, InputError } from '../errors.ts';
import { loadGame } from '../games/registry.ts';
import { quote } from '../io/text.ts';
import { loadSeatBot } from './bot.ts';
import { checkOptions, loadOnline, playRound, type RoundOptions } from './round.ts';
import { RoomSession, redirectConsole } from './session.ts';

export async function run(text: string, options: RoundOptions): Promise<ExitCode> {
  checkOptions(options);
  // An address bar shows a link without its scheme.
  const found = parseRoomLink(text) ?? parseRoomLink(`http://${text.trim()}`);
  if (!found) {
    const example = 'http://localhost:4173/#/room/7KQ2M9XD';
    throw new InputError(`the link must be like ${example}, got ${quote(text)}`);
  }
  const { server, code } = found;
  redirectConsole(process.stderr);
  // Only the room tells the game. It enters as a spectator, so a wrong --bot starts no round.
  const names = [options.name ?? (options.watch ? 'Spectator' : 'Bot')];
  const session = new RoomSession(server, {
    type: 'join',
    code,
    names,
    watch: true,
    canHost: false,
  });
  return session.run(async ({ game }) => {
    const plugin = await loadGame(game);
    const online = await loadOnline(plugin);
    const bot = await loadSeatBot(plugin, options);
    if (bot) await session.takeSeat(options.name ?? bot.name);
    return playRound({ session, link: formatRoomLink(server, code), plugin, online, bot }, options);
  });
}
