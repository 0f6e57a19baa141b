// Cursors over a file's bytes or lines. Their errors name the format, the place and the cause.

import { type ErrorDetails, GameError, mustBe, quote } from '@games/kernel';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Room for the largest board in hex. It bounds what any reader spends on one line. */
const MAX_LINE_LENGTH = 1_000_000;

export const TEXT_ENCODINGS = 'text in UTF-8, or in UTF-16 with a byte order mark';

/** Whatever can make the error for a fault in a file. */
export type ErrorSource = Pick<Cursor, 'error'>;

export abstract class Cursor {
  protected readonly title: string;

  constructor(title: string) {
    this.title = title;
  }

  protected abstract get place(): { line: number } | { byte: number };
  protected abstract get placeText(): string;

  /** With no `details`, the reason is `damaged-file`. */
  error(cause: string, details?: ErrorDetails): GameError {
    return new GameError(
      details?.reason === 'newer-version' ? 'unsupported-version' : 'bad-file',
      `${this.title}, ${this.placeText}: ${cause}`,
      details ?? { reason: 'damaged-file', format: this.title, ...this.place },
    );
  }

  /** The error for a file that ends early or lacks a required part. */
  incomplete(cause: string): GameError {
    return this.error(cause, { reason: 'incomplete-file', format: this.title, ...this.place });
  }

  /** The error for a version of the format that is not read. */
  unknownVersion(cause: string, value: number, max: number): GameError {
    return this.error(cause, { reason: 'newer-version', field: 'format', value, max });
  }
}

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

  protected get place(): { byte: number } {
    return { byte: this.#valueStart };
  }

  protected get placeText(): string {
    return `byte ${this.#valueStart}`;
  }

  get remaining(): number {
    return this.#bytes.length - this.offset;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    const at = this.skip(2);
    return (this.#bytes[at] << 8) | this.#bytes[at + 1];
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
    return this.incomplete(`the file ends ${where} ${this.part}`);
  }
}

/** Steps through the lines of a text, trimming each and skipping blank ones. */
export class LineCursor extends Cursor {
  /** The current line. It is empty only at the end of the text. */
  line = '';
  readonly #text: string;
  readonly #keepsTabs: boolean;
  #offset = 0;
  #linesRead = 0;
  #lineNumber = 1;

  /** `keepsTabs` leaves a line with a tab as it is, since tabs at its ends may be empty cells. */
  constructor(title: string, text: string, keepsTabs = false) {
    super(title);
    if (!text) {
      const details = { reason: 'damaged-file', format: title } as const;
      throw new GameError('bad-file', `${title}: the file is not ${TEXT_ENCODINGS}`, details);
    }
    this.#keepsTabs = keepsTabs;
    this.#text = text;
    this.advance();
  }

  protected get place(): { line: number } {
    return { line: this.#lineNumber };
  }

  protected get placeText(): string {
    return this.line ? `line ${this.#lineNumber}` : `after line ${this.#lineNumber}`;
  }

  advance(): void {
    this.line = '';
    while (!this.line && this.#offset < this.#text.length) this.line = this.#readLine();
    if (this.line) this.#lineNumber = this.#linesRead;
    if (this.line.length > MAX_LINE_LENGTH) {
      throw this.error(`the line is over ${MAX_LINE_LENGTH} characters long`);
    }
  }

  /** The current line as `key: value`, if it is of that form. The key is in lower case. */
  field(): { key: string; value: string } | undefined {
    const colon = this.line.indexOf(':');
    if (colon < 0) return undefined;
    const key = this.line.slice(0, colon).trim().toLowerCase();
    return { key, value: this.line.slice(colon + 1).trim() };
  }

  integer(name: string, text: string, min: number, max: number): number {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw this.error(mustBe(name, `a whole number from ${min} to ${max}`, text));
  }

  /** The values of exactly `count` digits in some base. */
  digits(text: string, base: number, count: number): number[] {
    const values = Array.from(text, (digit) => Number.parseInt(digit, base));
    const bad = values.findIndex(Number.isNaN);
    if (bad >= 0) throw this.error(`${quote(text[bad])} is not a digit in base ${base}`);
    if (values.length === count) return values;
    const cause = mustBe('the mines of this board', `${count} digits long`, values.length);
    throw values.length < count ? this.incomplete(cause) : this.error(cause);
  }

  #readLine(): string {
    const text = this.#text;
    const start = this.#offset;
    let end = start;
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    this.#offset = end + (text.startsWith('\r\n', end) ? 2 : 1);
    this.#linesRead++;
    const line = text.slice(start, end);
    return this.#keepsTabs && line.includes('\t') ? line : line.trim();
  }
}

function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}
