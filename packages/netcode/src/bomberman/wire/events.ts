// A tick's events as bytes: for each, a bit mask of the fields that it has, and then their values.

import type { BombermanEvent, Point } from '@games/bomberman-core';
import type { Reader, Writer } from './bytes.ts';
import { fromCode, toCode } from './value-codes.ts';

interface Format<Value> {
  write(writer: Writer, value: Value): void;
  read(reader: Reader): Value;
}

const VALUE: Format<unknown> = {
  write: (writer, value) => writer.signed(toCode(value)),
  read: (reader) => fromCode(reader.signed()),
};

const POINT: Format<Point> = {
  write(writer, { x, y }) {
    writer.unsigned(x);
    writer.unsigned(y);
  },
  read: (reader) => ({ x: reader.unsigned(), y: reader.unsigned() }),
};

function listOf<Item>(format: Format<Item>): Format<Item[]> {
  return {
    write(writer, items) {
      writer.unsigned(items.length);
      for (const item of items) format.write(writer, item);
    },
    read(reader) {
      const items: Item[] = [];
      for (let left = reader.unsigned(); left > 0; left--) items.push(format.read(reader));
      return items;
    },
  };
}

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The commonest come first, where their bits fit in one byte. */
const FORMATS: Record<Exclude<KeysOf<BombermanEvent>, 'tick'>, Format<unknown>> = {
  type: VALUE,
  x: VALUE,
  y: VALUE,
  seat: VALUE,
  kind: VALUE,
  tiles: listOf(POINT),
  direction: VALUE,
  to: POINT,
  lives: VALUE,
  resigned: VALUE,
  id: VALUE,
  seats: listOf(VALUE),
  disease: VALUE,
  health: VALUE,
  phase: VALUE,
  status: VALUE,
  winner: VALUE,
  winners: listOf(VALUE),
};
const FIELDS = Object.entries(FORMATS);

const EVENTS = listOf<Record<string, unknown>>({
  write(writer, event) {
    writer.unsigned(FIELDS.reduce((mask, [key], bit) => mask | (Number(key in event) << bit), 0));
    for (const [key, format] of FIELDS) if (key in event) format.write(writer, event[key]);
  },
  read(reader) {
    const mask = reader.unsigned();
    const present = FIELDS.filter((_, bit) => mask & (1 << bit));
    return Object.fromEntries(present.map(([key, format]) => [key, format.read(reader)]));
  },
});

export function writeEvents(writer: Writer, events: readonly object[]): void {
  EVENTS.write(writer, events as Record<string, unknown>[]);
}

export function readEvents(reader: Reader, tick: number): BombermanEvent[] {
  return EVENTS.read(reader).map((event) => ({ ...event, tick }) as BombermanEvent);
}
