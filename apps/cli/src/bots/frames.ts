// Dictionary coding of the messages to a module's process, where JSON would take longer than most
// bots' moves. A value becomes 32-bit codes: an integer from 0 stands for itself, and a negative one
// for an entry of a dictionary that both sides build up. So an object's keys, or a word such as
// "left", are sent only once. Strings in lists are a board's rows, which are too many to remember.
//
// A frame is a header with the sizes of its three parts, and then those: the codes, the new entries
// as JSON, and the rows as one text.

/** The values of an object with these keys follow its code. */
type Entry = { value: unknown } | { keys: string[] };

/** The list's length and its items follow. */
const LIST = -1;
/** The row's length follows. */
const ROW = -2;
const FIRST_ENTRY = -3;
const HEADER_WORDS = 3;

/** A node in a trie of objects' keys. Most have one child, so a list is faster than a map. */
interface Shape {
  key: string;
  children: Shape[];
  code?: number;
}

export class FrameWriter {
  #codes = new Int32Array(1024);
  #length = 0;
  readonly #values = new Map<unknown, number>();
  readonly #shapes: Shape = { key: '', children: [] };
  readonly #newEntries: Entry[] = [];
  #nextCode = FIRST_ENTRY;
  #text = '';

  /** `message` holds only what JSON can, and no key `__proto__`. */
  pack(message: unknown): Buffer {
    this.#length = HEADER_WORDS;
    this.#text = '';
    this.#write(message);
    const entries = Buffer.from(JSON.stringify(this.#newEntries.splice(0)));
    const text = Buffer.from(this.#text);
    this.#codes.set([this.#length - HEADER_WORDS, entries.length, text.length]);
    return Buffer.concat([new Uint8Array(this.#codes.buffer, 0, 4 * this.#length), entries, text]);
  }

  #write(value: unknown): void {
    if (typeof value === 'number' && (value & 0x7fffffff) === value) {
      this.#push(value);
    } else if (typeof value !== 'object' || value === null) {
      this.#push(this.#values.get(value) ?? this.#addValue(value));
    } else if (Array.isArray(value)) {
      this.#writeList(value);
    } else {
      this.#writeObject(value as Record<string, unknown>);
    }
  }

  #writeList(list: readonly unknown[]): void {
    this.#push(LIST);
    this.#push(list.length);
    for (const item of list) {
      if (typeof item === 'string') {
        this.#push(ROW);
        this.#push(item.length);
        this.#text += item;
      } else {
        this.#write(item);
      }
    }
  }

  #writeObject(object: Record<string, unknown>): void {
    const at = this.#length;
    this.#push(0);
    let shape = this.#shapes;
    for (const key in object) {
      shape = childOf(shape, key);
      this.#write(object[key]);
    }
    shape.code ??= this.#addEntry({ keys: Object.keys(object) });
    this.#codes[at] = shape.code;
  }

  #push(code: number): void {
    if (this.#length === this.#codes.length) {
      const longer = new Int32Array(2 * this.#length);
      longer.set(this.#codes);
      this.#codes = longer;
    }
    this.#codes[this.#length++] = code;
  }

  #addValue(value: unknown): number {
    const code = this.#addEntry({ value });
    this.#values.set(value, code);
    return code;
  }

  #addEntry(entry: Entry): number {
    this.#newEntries.push(entry);
    return this.#nextCode--;
  }
}

function childOf({ children }: Shape, key: string): Shape {
  for (const child of children) if (child.key === key) return child;
  const child = { key, children: [], code: undefined };
  children.push(child);
  return child;
}

/** `fill` fills a buffer with the next bytes, or returns false at their end. */
export function* readFrames(fill: (buffer: Uint8Array) => boolean): Generator<unknown> {
  const header = new Int32Array(HEADER_WORDS);
  const dictionary: (() => unknown)[] = [];
  let codes = header;
  let text = '';
  let at = 0;
  let textAt = 0;

  function read(): unknown {
    const code = codes[at++] as number;
    if (code >= 0) return code;
    if (code <= FIRST_ENTRY) return (dictionary[FIRST_ENTRY - code] as () => unknown)();
    const length = codes[at++] as number;
    if (code === ROW) {
      textAt += length;
      return text.slice(textAt - length, textAt);
    }
    const list: unknown[] = [];
    while (list.length < length) list.push(read());
    return list;
  }

  function toReader(entry: Entry): () => unknown {
    if (!('keys' in entry)) return () => entry.value;
    // V8 builds an object several times faster from a literal than key by key.
    const fields = entry.keys.map((key) => `${JSON.stringify(key)}: read()`);
    return new Function('read', `return () => ({ ${fields} })`)(read);
  }

  while (fill(new Uint8Array(header.buffer))) {
    const [length = 0, entryBytes = 0, textBytes = 0] = header;
    const textStart = 4 * length + entryBytes;
    const body = Buffer.allocUnsafeSlow(textStart + textBytes);
    if (!fill(body)) return;
    codes = new Int32Array(body.buffer, 0, length);
    text = body.toString('utf8', textStart);
    [at, textAt] = [0, 0];
    const entries: Entry[] = JSON.parse(body.toString('utf8', 4 * length, textStart));
    for (const entry of entries) dictionary.push(toReader(entry));
    yield read();
  }
}
