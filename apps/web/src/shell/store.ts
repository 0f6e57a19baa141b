import * as v from 'valibot';
import { parseObject } from './files.ts';
import { createLive, type Live } from './live.ts';
import { integer } from './schemas.ts';
import { keepCopy, readText, removeText, reportTrouble, watchText, writeText } from './storage.ts';

export interface StoreOptions<T> {
  key: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
  /** Brings the data of an older version up to date. The schema checks what it returns. */
  migrate?(old: unknown, version: number): unknown;
  /** Joins imported data with the player's own. Without it an import replaces. */
  merge?(mine: T, imported: T): T;
}

/** What is stored, and exported, under each key. */
export interface Saved {
  version: number;
  data: unknown;
}

export type Unreadable = 'damaged' | 'newer';

/** A saved value. When the browser will not keep it, it lives on in memory. Nothing throws. */
export interface Store<T> extends Live<T> {
  readonly key: string;
  set(value: T): void;
  /** Reads storage afresh before it changes the value, so that another tab's work is kept. */
  update(change: (current: T) => T): void;
  /** For data that fits the schema and still proves unusable: keeps a copy and starts over. */
  setAside(): void;
  /** The value to export, unless it was never changed. */
  toSaved(): Saved | undefined;
  /** Checks exported data, and returns the function that takes it in. */
  prepareImport(saved: unknown): (() => void) | Unreadable;
}

const savedSchema = v.object({
  version: integer(1),
  data: v.optional(v.unknown()),
});

export function defineStore<T>(options: StoreOptions<T>): Store<T> {
  const { key, version, initial, merge } = options;
  const live = createLive(initial);
  /** What storage held when this tab last looked; `undefined` before the first look. */
  let seen: string | null | undefined;
  /** Storage holds something unreadable that exists nowhere else. */
  let mustNotWrite = false;
  /** Memory is ahead of storage. */
  let unsaved = false;

  function refresh(): void {
    const text = readText(key);
    if (text === seen) return;
    seen = text;
    mustNotWrite = false;
    const stored = text === null ? { value: initial } : decode(options, parseObject(text));
    if (stored === 'newer') {
      mustNotWrite = true;
      reportTrouble('newer');
    } else if (stored === 'damaged') moveAside();
    else if (!unsaved) live.set(stored.value);
    else if (merge) live.set(merge(live.get(), stored.value));
  }

  function moveAside(): void {
    reportTrouble('damaged');
    if (typeof seen !== 'string') return;
    mustNotWrite = !keepCopy(key, seen);
    if (mustNotWrite) return;
    removeText(key);
    seen = null;
  }

  function update(change: (current: T) => T): void {
    refresh();
    const value = change(live.get());
    if (value === live.get() && !unsaved) return;
    const text = JSON.stringify({ version, data: value });
    unsaved = mustNotWrite || !writeText(key, text);
    if (!unsaved) seen = text;
    live.set(value);
  }

  function get(): T {
    if (seen === undefined) refresh();
    return live.get();
  }

  watchText(key, refresh);
  return {
    key,
    get,
    update,
    subscribe: live.subscribe,
    set: (value) => update(() => value),
    setAside() {
      moveAside();
      unsaved = false;
      live.set(initial);
    },
    toSaved() {
      refresh();
      return live.get() === initial ? undefined : { version, data: live.get() };
    },
    prepareImport(saved) {
      const imported = decode(options, saved);
      if (typeof imported === 'string') return imported;
      return () => update((mine) => (merge ? merge(mine, imported.value) : imported.value));
    },
  };
}

/** Changes some fields of a stored object, and leaves the others as storage has them. */
export function patch<T extends object>(store: Store<T>, fields: Partial<NoInfer<T>>): void {
  store.update((current) => ({ ...current, ...fields }));
}

function decode<T>(options: StoreOptions<T>, saved: unknown): { value: T } | Unreadable {
  if (!v.is(savedSchema, saved)) return 'damaged';
  if (saved.version > options.version) return 'newer';
  try {
    const isOld = saved.version < options.version;
    const data = isOld && options.migrate ? options.migrate(saved.data, saved.version) : saved.data;
    return { value: v.parse(options.schema, data) };
  } catch {
    return 'damaged';
  }
}
