// A list of the player's saved games or maps. It has no size limit, and an entry goes only when it
// is removed: an import adds to the list, and two tabs that change one entry end up with two.

import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import {
  Codec,
  decode,
  type Exportable,
  hasSavedWork,
  type Saved,
  setAside,
  toSaved,
  type Unreadable,
} from './codec.ts';
import { newId, type Revision, write } from './database.ts';
import { timestamp } from './schemas.ts';
import { markClosed, markOpen, openedInThisTab } from './tabs.ts';

/** One version of a saved game or map. `id` stays the same from one version to the next. */
export interface Entry<T> {
  readonly id: string;
  readonly savedAt: number;
  readonly data: T;
  readonly revision: Revision;
}

interface NewEntry<T> {
  data: T;
  savedAt?: number;
}

interface SaveListOptions<T> {
  key: string;
  schema: v.GenericSchema<unknown, T>;
  /** Keys of release 1.0, each with what turns its data into entries, newest first, or throws. */
  legacyKeys?: Record<string, (data: unknown) => NewEntry<T>[]>;
  /** Entries with the same fingerprint are copies, which an import skips. The default is the JSON. */
  fingerprint?(data: T): string;
}

export class SaveList<T> implements Exportable {
  readonly keys: readonly [string, ...string[]];
  readonly #options: SaveListOptions<T>;
  readonly #codec: Codec<T>;
  readonly #entries: ReadonlySignal<readonly Entry<T>[]>;

  constructor(options: SaveListOptions<T>) {
    const { key, schema, legacyKeys = {} } = options;
    this.keys = [key, ...Object.keys(legacyKeys)];
    this.#options = options;
    this.#codec = new Codec(key, (data) => v.parse(schema, data));
    this.#entries = computed(() => {
      const taken = new Set<string>();
      return this.#codec.read().map(({ revision, data }) => {
        // Two tabs that saved one entry at the same moment left two revisions with its id.
        const id = revision.id && !taken.has(revision.id) ? revision.id : revision.revision;
        taken.add(id);
        return { id, savedAt: revision.savedAt, data, revision };
      });
    });
    for (const legacyKey of Object.keys(legacyKeys)) {
      this.#migrate(new Codec(legacyKey, (data) => this.#parseEntries(legacyKey, data)));
    }
  }

  /** Newest first. Reading it in a component or an effect subscribes to it, as with a signal. */
  get entries(): readonly Entry<T>[] {
    return this.#entries.value;
  }

  /** The entries that this tab has had open, the latest first. This survives a reload. */
  get entriesOfThisTab(): Entry<T>[] {
    const byId = new Map(this.entries.map((entry) => [entry.id, entry]));
    return openedInThisTab().flatMap((id) => byId.get(id) ?? []);
  }

  /** Stores `data` in place of `previous`. If another tab has changed that entry, both are kept. */
  put(data: T, previous?: Entry<T>): Entry<T> {
    const entries = this.#entries.peek();
    const stored = entries.find(({ revision }) => revision === previous?.revision);
    const revision = this.#codec.encode(data, { id: stored?.id ?? newId() });
    if (stored?.revision.text === revision.text) return stored;
    write([revision], stored ? [stored.revision.revision] : []);
    hasSavedWork.value = true;
    return { id: revision.id ?? revision.revision, savedAt: revision.savedAt, data, revision };
  }

  /** Removes this very version. One that another tab has saved since is kept. */
  remove({ revision }: Entry<T>): void {
    write([], [revision.revision]);
  }

  /** Marks as damaged an entry that fits the schema but proves unusable. The player is told. */
  setAside({ revision }: Entry<T>): void {
    setAside(revision);
  }

  canRead(revision: Revision): boolean {
    return this.#codec.canRead(revision);
  }

  toSaved(): Saved | undefined {
    const entries = this.entries.map(({ savedAt, data }) => ({ savedAt, data }));
    return entries.length === 0 ? undefined : toSaved(entries);
  }

  prepareImport(key: string, saved: unknown): (() => void) | Unreadable {
    const { schema, fingerprint = JSON.stringify } = this.#options;
    const imported = decode(saved, (data) => this.#parseEntries(key, data));
    if (typeof imported === 'string') return imported;
    // Parsing puts the fields in the schema's order, so equal data gives equal JSON.
    const fingerprintOf = ({ data }: NewEntry<T>): string => fingerprint(v.parse(schema, data));
    return () => {
      const known = new Set(this.entries.map(fingerprintOf));
      const added = imported.data.filter((entry) => {
        const print = fingerprintOf(entry);
        return !known.has(print) && known.add(print);
      });
      if (added.length === 0) return;
      write(this.#encodeAll(added, newId(), Date.now()), []);
      hasSavedWork.value = true;
    };
  }

  /** Reads an exported list, or what release 1.0 kept under one of its keys. Throws if it is wrong. */
  #parseEntries(key: string, data: unknown): NewEntry<T>[] {
    const { schema, legacyKeys } = this.#options;
    const entries = v.array(v.object({ savedAt: v.optional(timestamp), data: schema }));
    return v.parse(entries, legacyKeys?.[key]?.(data) ?? data) as NewEntry<T>[];
  }

  #migrate(legacy: Codec<NewEntry<T>[]>): void {
    effect(() => {
      for (const { revision, data } of legacy.read()) {
        // Named after their source, so that two tabs that migrate together write the same entries.
        write(this.#encodeAll(data, revision.revision, revision.savedAt), [revision.revision]);
      }
    });
  }

  #encodeAll(entries: readonly NewEntry<T>[], prefix: string, now: number): Revision[] {
    return entries.map(({ data, savedAt }, index) => {
      const id = `${prefix}:${index}`;
      return this.#codec.encode(data, { revision: id, id, savedAt: savedAt ?? now - index });
    });
  }
}

/** The entry that this tab plays or edits. Other tabs see it as open. */
export class SaveSlot<T> {
  readonly #list: SaveList<T>;
  readonly #entry = signal<Entry<T> | undefined>(undefined);

  /** Without an entry, the first `save` adds one. */
  constructor(list: SaveList<T>, entry?: Entry<T>) {
    this.#list = list;
    if (entry) this.hold(entry);
  }

  /** The version that this tab last read or wrote. */
  get entry(): Entry<T> | undefined {
    return this.#entry.value;
  }

  /** The version that another tab has saved since, if any. To go on from it, `hold` it. */
  get newer(): Entry<T> | undefined {
    const { entry } = this;
    const { entries } = this.#list;
    if (!entry || entries.some(({ revision }) => revision === entry.revision)) return undefined;
    return entries.find(({ id }) => id === entry.id);
  }

  /** Makes this the open entry. */
  hold(entry: Entry<T>): void {
    this.#entry.value = entry;
    markOpen(this, entry.id);
  }

  save(data: T): void {
    batch(() => this.hold(this.#list.put(data, this.#entry.peek())));
  }

  remove(): void {
    const entry = this.#entry.peek();
    this.close();
    if (entry) this.#list.remove(entry);
  }

  /** Lets go of the entry, which stays in the list. */
  close(): void {
    this.#entry.value = undefined;
    markClosed(this);
  }
}
