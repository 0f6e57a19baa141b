// The messages of a round. A client is sent one start, as JSON, and then updates. It sends inputs.

import { type BombermanPublicConfig, LIMITS, toAction } from '@games/bomberman-core';
import { type Battle, SEATS, type Seat, TICKS_PER_SECOND } from '@games/bomberman-core/match';
import * as v from 'valibot';
import { decodeJson } from '../../protocol.ts';
import { type Reader, Writer } from './bytes.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** An update carries this many ticks. Writing to a socket costs a server more than all else. */
export const TICKS_PER_UPDATE = 4;
/** An input that is later than this is dropped, since its player has seen something else by now. */
export const MAX_LATE_TICKS = 12;
/** How far a client runs ahead of the last update, before it waits for the next. */
export const MAX_PREDICTED_TICKS = 90;
/** Times of arrival are sent in these parts of a tick. */
const TICK_PARTS = 8;

/** What a client is told when it connects. */
export interface BombermanStart {
  readonly config: BombermanPublicConfig;
  readonly mode: 'battle' | 'classic' | 'adventure';
  /** Who sits in each seat of the game. */
  readonly seats: readonly Seat[];
  /** The seats that this client plays. */
  readonly ownSeats: readonly number[];
  /** How a battle stood before this round. */
  readonly battle?: Omit<Battle, 'seats' | 'seed'>;
  /** The host's clock, in ticks. It is below 0 during the countdown. */
  readonly tick: number;
}

const startSchema: v.GenericSchema<unknown, BombermanStart> = v.object({
  // The forward model checks it, with the engine's own parser.
  config: v.custom<BombermanPublicConfig>((value) => typeof value === 'object' && value !== null),
  mode: v.picklist(['battle', 'classic', 'adventure']),
  seats: v.array(v.picklist(SEATS)),
  ownSeats: v.array(v.number()),
  battle: v.optional(
    v.object({ firstTo: v.number(), round: v.number(), wins: v.array(v.number()) }),
  ),
  tick: v.number(),
});

export function readStart(bytes: Uint8Array): BombermanStart {
  return decodeJson(startSchema, bytes);
}

/** The host's acknowledgement of one client's messages. It opens each update, before the ticks. */
export interface Receipt {
  /** How many messages have arrived. */
  count: number;
  /** The host's clock, in ticks, when the last one did. */
  arrivalTick: number;
  /** What the host adds to an input's `step` to get its tick. It grows when an input is late. */
  delay: number;
}

/** `ticks` holds the number of the first tick, and then a view delta and the events for each. */
export function writeUpdate(receipt: Receipt, ticks: ArrayLike<number>): Uint8Array {
  const writer = new Writer();
  writer.unsigned(receipt.count);
  writer.signed(Math.ceil(receipt.arrivalTick * TICK_PARTS));
  writer.unsigned(receipt.delay);
  return writer.finish(ticks);
}

export function readReceipt(reader: Reader): Receipt {
  const count = reader.unsigned();
  return { count, arrivalTick: reader.signed() / TICK_PARTS, delay: reader.unsigned() };
}

/** What a seat does in one tick. In a tick with no input it is idle. */
export interface TimedInput {
  /** The client's count of ticks. */
  readonly step: number;
  readonly seat: number;
  readonly action: number;
}

const LAST_ACTION = toAction({ resign: true });

/** With no inputs, the message only asks for a receipt, by which the client sets its clock. */
export function writeInputs(inputs: readonly TimedInput[]): Uint8Array {
  const writer = new Writer();
  writer.unsigned(inputs.length);
  for (const { step, seat, action } of inputs) {
    writer.signed(step);
    writer.unsigned(seat);
    writer.unsigned(action);
  }
  return writer.finish();
}

export function readInputs(reader: Reader): TimedInput[] {
  const length = reader.unsigned(MAX_PREDICTED_TICKS * LIMITS.players.max);
  return Array.from({ length }, () => ({
    step: reader.signed(),
    seat: reader.unsigned(),
    action: reader.unsigned(LAST_ACTION),
  }));
}
