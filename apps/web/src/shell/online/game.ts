// What a game gives online play, and what its screens are given in return.

import type { ClockSync, RoundOutcome, SeatKind, SeatOutcome } from '@games/netcode';
import type { ComponentType } from 'preact';

/** One connection to one round. A new round, or a reconnection, has a new channel. */
export interface RoundChannel {
  /** Does nothing once the connection has dropped or the round is over. */
  send(bytes: Uint8Array): void;
  /**
   * Calls the listener with each message and the `performance.now()` of its arrival. The first
   * listener is given at once those that came before it.
   */
  subscribe(listener: (bytes: Uint8Array, nowMs: number) => void): () => void;
  /** Relates `performance.now()` to the server's clock. */
  readonly clock: Pick<ClockSync, 'toServerMs' | 'roundTripMs'>;
}

export interface RoundSeat {
  /** Ready to show, as text: a person's own name, or a bot's in the player's language. */
  readonly name: string;
  readonly who: 'person' | 'bot' | 'empty';
  /** The person is disconnected, and a bot stands in. */
  readonly isAway: boolean;
}

export interface RoundScreenProps<Settings> {
  channel: RoundChannel;
  /** Differs from round to round and from room to room, and is the same for all who are in it. */
  roundId: string;
  /** The room's settings, which do not change during a round. */
  settings: Settings;
  /** By seat, as the round numbers them. */
  seats: readonly RoundSeat[];
  /** A spectator has none, and two people at one browser have two. */
  ownSeats: readonly number[];
  /** Set once the round is over. The room then shows the standings over the screen. */
  outcome: RoundOutcome | undefined;
}

/** What the host of a room chooses. */
export interface Setup<Settings> {
  readonly settings: Settings;
  readonly seats: readonly SeatKind[];
}

export interface SetupProps<Settings> {
  setup: Setup<Settings>;
  onChange(changes: Partial<Setup<Settings>>): void;
}

export interface OnlineGame<Settings = unknown> {
  /** Fills a positioned flex column. It is mounted afresh for each channel. */
  RoundScreen: ComponentType<RoundScreenProps<Settings>>;
  /** The host's form. It reports only settings that the server accepts. */
  RulesForm: ComponentType<SetupProps<Settings>>;
  /** What the others see in its place. */
  RulesSummary: ComponentType<{ settings: Settings }>;
  SeatPicture: ComponentType<{ seat: number }>;
  /** Shows a seat's team, if there are teams. Only the host is given `onChange`. */
  SeatTeam?: ComponentType<
    Pick<SetupProps<Settings>, 'setup'> & Partial<SetupProps<Settings>> & { seat: number }
  >;
  /** Whether two people can play at one browser. */
  seatsTwo: boolean;
  /** A hook for the room's window. Gamepads, say, may work the menu that matches `selector`. */
  useWindow(selector: string): void;
  /** A hook for the standings. It is true while presses are still meant for the game, and ignored. */
  useInputLock?(): boolean;
  mostSeats(settings: Settings): number;
  /** Makes the settings and the seats agree, after either has changed. */
  complete?(setup: Setup<Settings>): Setup<Settings>;
  /** Why a round cannot start with players in just these seats, if it cannot. */
  findStartProblem(settings: Settings, taken: readonly number[]): string | undefined;
  isCooperative(settings: Settings): boolean;
  /** A seat's result, for the standings. */
  describeScore(settings: Settings, outcome: SeatOutcome): string;
}
