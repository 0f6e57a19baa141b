// What a room needs to know of its game.

import type { RoomSeat, RoundHost, SeatKind } from '@games/netcode';

export const DEFAULT_SEATS: readonly SeatKind[] = ['person', 'person', 'person', 'person'];

export type Settings = Readonly<Record<string, unknown>>;

/** The settings or seats cannot be played. The message says why. */
export class SettingsError extends Error {}

/** Settings that have passed their game's checks. */
export interface Setup {
  /** With every default filled in. */
  readonly settings: Settings;
  /** Without what only the host, who chose it, may know. */
  readonly publicSettings: Settings;
  /** Throws a `SettingsError` if these seats cannot play, as when too many are empty. */
  host(seats: readonly RoomSeat[], seed: string, startMs: number): RoundHost;
}

export interface OnlineGame {
  readonly peoplePerClient: number;
  /** Whether a round has the room's empty seats too, so that the others keep their places. */
  readonly keepsEmptySeats: boolean;
  /** By seat, the bot that takes it in Quick play if no person does. */
  readonly quickPlayBots: readonly SeatKind[];
  /** Throws a `SettingsError`. */
  check(settings: Settings, seats: readonly SeatKind[]): Setup;
}
