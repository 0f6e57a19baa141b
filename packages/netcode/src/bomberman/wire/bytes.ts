// Integers as bytes: LEB128 varints, with zigzag coding for the sign.

import { ProtocolError } from '../../protocol.ts';

/** Five bytes hold any number that a game has. */
const VARINT_END = 2 ** 35;

export class Writer {
  readonly bytes: number[] = [];

  /** A whole number from 0. */
  unsigned(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
    this.bytes.push(rest);
  }

  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** What has been written, and after it `rest`. */
  finish(rest: ArrayLike<number> = []): Uint8Array {
    const result = new Uint8Array(this.bytes.length + rest.length);
    result.set(this.bytes);
    result.set(rest, this.bytes.length);
    return result;
  }
}

/** Throws a `ProtocolError` rather than read past the end, or return a number out of range. */
export class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.#at >= this.#bytes.length;
  }

  unsigned(max = Infinity): number {
    let value = 0;
    for (let weight = 1; weight < VARINT_END; weight *= 128) {
      const byte = this.#bytes[this.#at++];
      if (byte === undefined) throw new ProtocolError('bad-message', 'the message is cut short');
      value += (byte % 128) * weight;
      if (byte < 128 && value <= max) return value;
      if (byte < 128) break;
    }
    throw new ProtocolError('bad-message', 'a number is out of range');
  }

  signed(): number {
    const value = this.unsigned();
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
  }
}
