// The contract between a room and a game. A round is one game: one seed, played to its end.

import type { Replay } from '@games/bomberman-core';

/** One client of a round. Its messages must arrive whole and in order, as a WebSocket's do. */
export interface Connection {
  /** A spectator has none. Two people at one browser have two. */
  readonly seats: readonly number[];
  /** The bytes never change afterwards, and other connections may be sent the same array. */
  send(bytes: Uint8Array): void;
}

export interface SeatOutcome {
  /** Higher is better: rounds won in a battle, points in co-op, cells opened in Minesweeper. */
  readonly score: number;
  /** Only for a seat that finished a race: its time, with penalties. */
  readonly elapsedMs?: number;
  readonly resigned?: boolean;
}

/** How a round ended. It is plain JSON, and may be shown to everyone. */
export interface RoundOutcome {
  /** The seats that won this round. In co-op they are all or none. */
  readonly winners: readonly number[];
  /** By seat. */
  readonly seats: readonly SeatOutcome[];
  /** One for the round, or in a race one for each seat. */
  readonly replays: readonly Replay[];
  /** Another round of the same match follows, which `nextRound` makes. */
  readonly hasNextRound?: boolean;
}

/** The only true game. It owns the countdown, the bots, and what each client may know. */
export interface RoundHost {
  /** Sends the client all that it may see, and takes its seats back from their stand-in bots. */
  connect(connection: Connection, nowMs: number): void;
  /** A bot stands in for each of its seats, as one does until a seat first connects. */
  disconnect(connection: Connection, nowMs: number): void;
  /** The seat leaves for the rest of the match. */
  resign(seat: number, nowMs: number): void;
  /** Throws a `ProtocolError` for a message that no honest client sends. A late one is ignored. */
  receive(connection: Connection, bytes: Uint8Array, nowMs: number): void;
  /** Runs what is due, and sends. Call it at least 60 times a second. */
  advanceTo(nowMs: number): void;
  /** If the host knows it, the time before which `advanceTo` has nothing to do. */
  readonly nextDueMs?: number;
  /** Set once the round is over. */
  readonly outcome: RoundOutcome | undefined;
  /**
   * Only once `outcome.hasNextRound` is set. The new host has the same seats and no connections.
   * Draw `seed` afresh, since each replay reveals its own.
   */
  nextRound?(seed: string, startMs: number): RoundHost;
}
