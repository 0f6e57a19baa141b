import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { Codec, decode, type Exportable, hasSavedWork, setAside, toSaved } from './codec.ts';
import { write } from './database.ts';

interface StoreOptions<T> {
  key: string;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
  /**
   * Joins the player's value with one from an import, or from a tab that wrote at the same moment.
   * Records need it. Without it, as for settings, the later value wins.
   */
  merge?(mine: T, other: T): T;
  /** Whether it is worth asking the browser to keep. By default, a value that is merged is. */
  isWork?: boolean;
}

/** One saved value, such as the settings or the statistics. Games and maps go in a `SaveList`. */
export interface Store<T> extends Exportable {
  /** Reading it in a component or an effect subscribes to it, as with a signal. */
  readonly value: T;
  set(value: T): void;
  update(change: (current: T) => T): void;
  /** For data that fits the schema and still proves unusable: keeps a copy and starts over. */
  setAside(): void;
}

export function defineStore<T>(options: StoreOptions<T>): Store<T> {
  const { key, schema, initial, merge, isWork = !!merge } = options;
  const parse = (data: unknown): T => v.parse(schema, data);
  const codec = new Codec(key, parse);
  const join = merge ?? ((_: T, later: T): T => later);
  const versions = computed(() => codec.read());
  const current: ReadonlySignal<T> = computed(() => {
    const values = versions.value.map(({ data }) => data);
    return values.length === 0 ? initial : values.reduceRight((all, next) => join(all, next));
  });

  function update(change: (current: T) => T): void {
    const value = untracked(() => change(current.value));
    if (value === current.peek()) return;
    const replaced = versions.peek().map(({ revision }) => revision.revision);
    write([codec.encode(value)], replaced);
    if (isWork) hasSavedWork.value = true;
  }

  return {
    keys: [key],
    get value() {
      return current.value;
    },
    update,
    set: (value) => update(() => value),
    setAside() {
      for (const { revision } of versions.peek()) setAside(revision);
    },
    canRead: (revision) => codec.canRead(revision),
    toSaved: () => (versions.value.length === 0 ? undefined : toSaved(current.value)),
    prepareImport(_, saved) {
      const imported = decode(saved, parse);
      if (typeof imported === 'string') return imported;
      return () => update((mine) => join(mine, imported.data));
    },
  };
}

/** Changes some fields of a stored object. */
export function patch<T extends object>(store: Store<T>, fields: Partial<NoInfer<T>>): void {
  store.update((current) => ({ ...current, ...fields }));
}
