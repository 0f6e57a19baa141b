import { GameError, mustBe } from '@games/kernel';
import { Cursor } from './cursor.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Room for the largest board in hex. It bounds what any reader spends on one line. */
const LONGEST_LINE = 1_000_000;

/** Walks the lines of a text that are not blank, each without the space around it. */
export class LineCursor extends Cursor {
  /** The current line. It is empty only at the end of the text. */
  line = '';
  readonly #text: string;
  #offset = 0;
  #linesRead = 0;
  #lineNumber = 1;

  constructor(title: string, text: string) {
    super(title);
    if (!text) throw new GameError('bad-file', `${title}: the file is not text`);
    this.#text = text;
    this.advance();
  }

  protected get place(): string {
    return this.line ? `line ${this.#lineNumber}` : `after line ${this.#lineNumber}`;
  }

  advance(): void {
    this.line = '';
    while (!this.line && this.#offset < this.#text.length) this.line = this.#readLine().trim();
    if (this.line) this.#lineNumber = this.#linesRead;
    if (this.line.length > LONGEST_LINE) {
      throw this.error(`the line is over ${LONGEST_LINE} characters long`);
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

  #readLine(): string {
    const text = this.#text;
    const start = this.#offset;
    let end = start;
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    this.#offset = end + (text.startsWith('\r\n', end) ? 2 : 1);
    this.#linesRead++;
    return text.slice(start, end);
  }
}

function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}
