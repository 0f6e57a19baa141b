// Bomberman in an online room: the room's settings, and a bot in one of its seats.

import { type BombermanTypes, definition } from '@games/bomberman-core';
import { createBombermanClient } from '@games/netcode/bomberman';
import { InputError } from '../../errors.ts';
import { splitRows } from '../options.ts';
import type { OnlinePlugin, OptionSchemas } from '../plugin.ts';

/** A quarter of a tick. */
const ADVANCE_EVERY_MS = 4;
const COOP_PLAYERS = 2;

export function createOnline(options: OptionSchemas): OnlinePlugin<BombermanTypes> {
  return {
    settings: { options: { ...options, mode: { enum: ['battle', 'classic', 'adventure'] } } },
    planRoom(given, players) {
      const { map, mode = 'battle' } = given;
      const settings = { ...given, mode, ...(typeof map === 'string' && { map: splitRows(map) }) };
      if ('firstTo' in given) throw new InputError('host plays one round, so it takes no firstTo');
      if (mode === 'adventure') return { settings, seats: players ?? COOP_PLAYERS };
      // A drawn map has a seat for each start, and a battle has the engine's default.
      const fallback = mode === 'classic' && !map ? COOP_PLAYERS : undefined;
      const config = definition.parseOptions({ ...settings, players: players ?? fallback });
      return { settings, seats: definition.seats(config) };
    },
    play(round, createPlayer, onError) {
      const client = createBombermanClient({ send: round.send, createPlayer });
      const attempt = (work: () => void): void => {
        try {
          work();
        } catch (error) {
          onError(error);
        }
      };
      const advance = (): void => attempt(() => client.advanceTo(performance.now()));
      const timer = setInterval(advance, ADVANCE_EVERY_MS);
      const unsubscribe = round.subscribe((bytes, nowMs) =>
        attempt(() => client.receive(bytes, nowMs)),
      );
      return () => {
        clearInterval(timer);
        unsubscribe();
      };
    },
  };
}
