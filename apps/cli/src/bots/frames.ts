// Dictionary coding of the messages to a module's process, where JSON would take longer than most
// bots' moves. A value becomes 32-bit codes: an integer from 0 stands for itself, and a negative one
// for an entry of a dictionary that both sides build up. So a row of the map, or the keys of an
// object, are sent only once.
//
// A frame is the number of its codes, the byte length of its new entries, the codes, and the entries
// as JSON.

/** The values of an object with these keys follow its code. */
type Entry = { value: unknown } | { keys: string[] };

/** The list's length and its items follow. */
const LIST = -1;
/** Starts a frame after which the older entries are no longer used. */
const RESET = -2;
const FIRST_ENTRY = -3;
const HEADER_WORDS = 2;
/** Of the entries' JSON. */
const MAX_DICTIONARY_BYTES = 2 ** 20;

/** A node in a trie of objects' keys. Most have one child, so a list is faster than a map. */
interface Shape {
  key: string;
  children: Shape[];
  code?: number;
}

export class FrameWriter {
  #codes = new Int32Array(1024);
  #length = 0;
  #values = new Map<unknown, number>();
  #shapes: Shape = { key: '', children: [] };
  #newEntries: Entry[] = [];
  #nextCode = FIRST_ENTRY;
  #dictionaryBytes = 0;

  /** `message` holds only what JSON can, and no key `__proto__`. */
  pack(message: unknown): Buffer {
    this.#length = HEADER_WORDS;
    if (this.#dictionaryBytes > MAX_DICTIONARY_BYTES) this.#reset();
    this.#write(message);
    const entries = Buffer.from(JSON.stringify(this.#newEntries.splice(0)));
    this.#dictionaryBytes += entries.length;
    this.#codes.set([this.#length - HEADER_WORDS, entries.length]);
    return Buffer.concat([new Uint8Array(this.#codes.buffer, 0, 4 * this.#length), entries]);
  }

  #write(value: unknown): void {
    if (typeof value === 'number' && (value & 0x7fffffff) === value) {
      this.#push(value);
    } else if (typeof value !== 'object' || value === null) {
      this.#push(this.#values.get(value) ?? this.#addValue(value));
    } else if (Array.isArray(value)) {
      this.#push(LIST);
      this.#push(value.length);
      for (const item of value) this.#write(item);
    } else {
      this.#writeObject(value as Record<string, unknown>);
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

  #reset(): void {
    this.#push(RESET);
    this.#values.clear();
    this.#shapes.children = [];
    this.#shapes.code = undefined;
    this.#nextCode = FIRST_ENTRY;
    this.#dictionaryBytes = 0;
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
  let dictionary: (() => unknown)[] = [];
  let codes = header;
  let at = 0;

  function read(): unknown {
    const code = codes[at++] as number;
    if (code >= 0) return code;
    if (code !== LIST) return (dictionary[FIRST_ENTRY - code] as () => unknown)();
    const list: unknown[] = [];
    for (let left = codes[at++] as number; left > 0; left--) list.push(read());
    return list;
  }

  function toReader(entry: Entry): () => unknown {
    if (!('keys' in entry)) return () => entry.value;
    // V8 builds an object several times faster from a literal than key by key.
    const fields = entry.keys.map((key) => `${JSON.stringify(key)}: read()`);
    return new Function('read', `return () => ({ ${fields} })`)(read);
  }

  while (fill(new Uint8Array(header.buffer))) {
    const [length = 0, entryBytes = 0] = header;
    const body = Buffer.allocUnsafeSlow(4 * length + entryBytes);
    if (!fill(body)) return;
    codes = new Int32Array(body.buffer, 0, length);
    at = codes[0] === RESET ? 1 : 0;
    if (at > 0) dictionary = [];
    const entries: Entry[] = JSON.parse(body.toString('utf8', 4 * length));
    for (const entry of entries) dictionary.push(toReader(entry));
    yield read();
  }
}
