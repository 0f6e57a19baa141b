// The rounds that one press of Start leads to, and each member's connection to the current one.

import { CHANNELS, type Connection, type RoomSeat, type RoundHost } from '@games/netcode';
import { type Member, tell } from './member.ts';

export class Match {
  readonly #connections = new Map<Member, Connection>();
  readonly #seatsOf: ReadonlyMap<Member, readonly number[]>;
  /** Those who left since the last round ended. The next round's host has yet to hear of it. */
  readonly #leftSeats: number[] = [];
  readonly seats: readonly RoomSeat[];
  host: RoundHost;
  /** The current round's, counted over the life of the room. */
  number: number;

  constructor(
    host: RoundHost,
    number: number,
    seats: readonly RoomSeat[],
    seatsOf: ReadonlyMap<Member, readonly number[]>,
  ) {
    this.host = host;
    this.number = number;
    this.seats = seats;
    this.#seatsOf = seatsOf;
  }

  connect(member: Member, nowMs: number): void {
    const ownSeats = this.#seatsOf.get(member) ?? [];
    tell([member], { type: 'round-start', number: this.number, seats: this.seats, ownSeats });
    const connection: Connection = {
      seats: ownSeats,
      send: (bytes) => member.link.send(CHANNELS.round, bytes),
    };
    this.#connections.set(member, connection);
    this.host.connect(connection, nowMs);
  }

  disconnect(member: Member, nowMs: number): void {
    const connection = this.#connections.get(member);
    this.#connections.delete(member);
    if (connection) this.host.disconnect(connection, nowMs);
  }

  resign(member: Member, nowMs: number): void {
    this.disconnect(member, nowMs);
    for (const seat of this.#seatsOf.get(member) ?? []) {
      if (this.host.outcome) this.#leftSeats.push(seat);
      else this.host.resign(seat, nowMs);
    }
  }

  receive(member: Member, bytes: Uint8Array, nowMs: number): void {
    const connection = this.#connections.get(member);
    if (connection) this.host.receive(connection, bytes, nowMs);
  }

  /** Only when the outcome has a next round. Nobody is connected to it yet. */
  nextRound(seed: string, nowMs: number): void {
    this.host = this.host.nextRound?.(seed, nowMs) as RoundHost;
    this.number++;
    this.#connections.clear();
    for (const seat of this.#leftSeats.splice(0)) this.host.resign(seat, nowMs);
  }
}
