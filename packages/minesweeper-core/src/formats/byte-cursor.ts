import type { GameError } from '@games/kernel';
import { Cursor } from './cursor.ts';

/** Reads big-endian values, and never past the end. */
export class ByteCursor extends Cursor {
  offset = 0;
  /** What is being read, for the message if the file ends there. */
  part = 'the header';
  readonly #bytes: Uint8Array;
  /** Where the latest value began. */
  #valueStart = 0;

  constructor(title: string, bytes: Uint8Array) {
    super(title);
    this.#bytes = bytes;
  }

  protected get place(): string {
    return `byte ${this.#valueStart}`;
  }

  get remaining(): number {
    return this.#bytes.length - this.offset;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    return this.#unsigned(2);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return this.#unsigned(3);
  }

  u32(): number {
    return this.#unsigned(4);
  }

  take(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.offset);
  }

  /** The bytes up to the next `terminator`, which is passed over. */
  takeUntil(terminator: number): Uint8Array {
    const end = this.#bytes.indexOf(terminator, this.offset);
    if (end < 0) throw this.#cutShort();
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }

  /** Passes over some bytes, and returns where they began. */
  skip(length: number): number {
    if (this.offset + length > this.#bytes.length) throw this.#cutShort();
    this.#valueStart = this.offset;
    this.offset += length;
    return this.#valueStart;
  }

  /** Goes on to the first offset at which `startsHere` holds. */
  scanTo(startsHere: (offset: number) => boolean): void {
    while (this.remaining > 0 && !startsHere(this.offset)) this.offset++;
    if (this.remaining === 0) throw this.#cutShort('before');
  }

  #unsigned(length: number): number {
    let value = 0;
    for (let at = this.skip(length); at < this.offset; at++) value = value * 256 + this.#bytes[at];
    return value;
  }

  #cutShort(where = 'inside'): GameError {
    this.#valueStart = this.#bytes.length;
    return this.error(`the file ends ${where} ${this.part}`);
  }
}
