// The two games, as a room sees them.

import { GameError } from '@games/bomberman-core';
import type { RoomGame, RoundHost } from '@games/netcode';
import { bombermanSettings, hostBomberman, publicSettings } from '@games/netcode/bomberman';
import {
  hostMinesweeper,
  MINESWEEPER_LIMITS,
  minesweeperSettingsSchema,
} from '@games/netcode/minesweeper';
import * as v from 'valibot';
import { type OnlineGame, type Settings, SettingsError } from './setup.ts';

function parse<T>(schema: v.GenericSchema<unknown, T>, settings: Settings): T {
  const result = v.safeParse(schema, settings, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const isNamed = !field || issue.message.includes(field);
  throw new SettingsError(isNamed ? issue.message : `${field}: ${issue.message}`);
}

/** Turns an engine's refusal of its options into the room's. */
function hosting(host: () => RoundHost): RoundHost {
  try {
    return host();
  } catch (error) {
    throw error instanceof GameError ? new SettingsError(error.message) : error;
  }
}

const bomberman: OnlineGame = {
  peoplePerClient: 2,
  keepsEmptySeats: true,
  quickPlayBots: ['normal', 'normal', 'easy', 'normal'],
  check(given, kinds) {
    const settings = parse(bombermanSettings, given);
    // Only the engine knows whether options fit together. Bots would make the trial slower.
    const people = kinds.map((kind) => (kind === 'empty' ? kind : 'person'));
    hosting(() => hostBomberman({ settings, seats: people, seed: 'trial', startMs: 0 }));
    return {
      settings: { ...settings },
      publicSettings: { ...publicSettings(settings) },
      host(roundSeats, seed, startMs) {
        const seats = roundSeats.map(({ kind }) => kind);
        // A viewer names the bots in its own language, by the replay's seats.
        const names = roundSeats.map(({ name = '' }) => name);
        return hosting(() => hostBomberman({ settings, seats, names, seed, startMs }));
      },
    };
  },
};

function checkMinesweeperSeats(count: number): void {
  const { min } = MINESWEEPER_LIMITS.seats;
  if (count < min) throw new SettingsError(`a round needs at least ${min} players, got ${count}`);
}

const minesweeper: OnlineGame = {
  peoplePerClient: 1,
  keepsEmptySeats: false,
  quickPlayBots: ['easy', 'easy', 'normal', 'easy'],
  check(given, kinds) {
    const settings = parse(minesweeperSettingsSchema, given);
    checkMinesweeperSeats(kinds.filter((kind) => kind !== 'empty').length);
    return {
      settings: { ...settings },
      publicSettings: { ...settings },
      host(roundSeats, seed, startMs) {
        checkMinesweeperSeats(roundSeats.length);
        const seats = roundSeats.flatMap(({ kind }) => (kind === 'empty' ? [] : [kind]));
        const names = roundSeats.map(({ kind, name = `${kind} bot` }) => name);
        return hosting(() => hostMinesweeper({ settings, seats, names, seed, startMs }));
      },
    };
  },
};

export const GAMES: Record<RoomGame, OnlineGame> = { bomberman, minesweeper };
