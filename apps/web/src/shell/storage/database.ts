// Saves live in IndexedDB as revisions that never change. A write adds new revisions and removes
// those that it was based on, in one transaction that reads nothing. So it completes even while the
// page unloads, and when two tabs write at once both revisions stay. Each tab mirrors the database
// in memory, which makes reading synchronous and lets play go on when storage fails.

import { batch, type Signal, signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import { findLegacySaves } from './legacy.ts';

export interface Revision {
  /** Unique, and the primary key. */
  revision: string;
  /** The store or list that it belongs to. */
  key: string;
  /** In a list: the entry that it is a version of. */
  id?: string;
  savedAt: number;
  /** JSON: `{ version, data }`. */
  text: string;
  /** Could not be read, and is kept only for export. */
  damaged?: boolean;
}

interface Change {
  add: Revision[];
  remove: string[];
  failed?: boolean;
}

const DATABASE = 'games';
const TABLE = 'saves';

/** Why the latest changes exist only in this tab's memory. */
export const writeFailure = signal<'blocked' | 'full' | undefined>(undefined);

const mirror = new Map<string, Signal<readonly Revision[]>>();
/** Changes that the database has not confirmed. */
const pending = new Set<Change>();
/** Removed by this tab. A read that began earlier must not bring them back. */
const removed = new Set<string>();
let database: IDBPDatabase | undefined;
let otherTabs: BroadcastChannel | undefined;
let refreshing: Promise<void> = Promise.resolve();

/** Reads the saves. Call it once, before anything is shown. It never rejects. */
export async function openDatabase(): Promise<void> {
  otherTabs = new BroadcastChannel('games-saves');
  otherTabs.onmessage = refresh;
  // A tab that was frozen, or in the back/forward cache, has missed messages.
  addEventListener('pageshow', refresh);
  addEventListener('visibilitychange', refresh);
  await connect();
  await refresh();
  await Promise.all(
    findLegacySaves().map(async ({ revision, forget }) => {
      if (await write([revision], [])) forget();
    }),
  );
}

async function connect(): Promise<void> {
  try {
    database = await openDB(DATABASE, 1, {
      upgrade: (created) => created.createObjectStore(TABLE, { keyPath: 'revision' }),
      terminated: () => connect().then(retryWrites),
    });
  } catch (error) {
    database = undefined;
    noteFailure(error);
  }
}

/** The revisions of a store or a list, newest first. */
export function revisionsOf(key: string): Signal<readonly Revision[]> {
  const revisions = mirror.get(key) ?? signal([]);
  mirror.set(key, revisions);
  return revisions;
}

export function allRevisions(): Revision[] {
  return [...mirror.values()].flatMap((revisions) => revisions.value);
}

/** A random id. `crypto.randomUUID` needs https, which a phone on the local network lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(
    '-',
  );
}

/** The time for a key's next revision. It grows even if the system's clock is set back. */
export function nextSavedAt(key: string): number {
  return Math.max(Date.now(), (revisionsOf(key).peek()[0]?.savedAt ?? 0) + 1);
}

/** Changes the mirror at once, and resolves with whether the database took the change too. */
export function write(add: Revision[], remove: string[]): Promise<boolean> {
  for (const revision of remove) removed.add(revision);
  const change = { add: [...add], remove: [...remove] };
  // Merge in any pending write whose revision this one replaces, since that write may still fail.
  for (const earlier of pending) {
    if (!earlier.add.some(({ revision }) => remove.includes(revision))) continue;
    pending.delete(earlier);
    change.add.push(...earlier.add.filter(({ revision }) => !removed.has(revision)));
    change.remove.push(...earlier.remove);
  }
  pending.add(change);
  const stored = commit(change);
  updateMirror(add, new Set(remove));
  // A write that fits may have made room for those that did not.
  stored.then((isStored) => (isStored ? retryWrites() : undefined));
  return stored;
}

export async function retryWrites(): Promise<void> {
  await Promise.all([...pending].filter((change) => change.failed).map(commit));
}

/** Waits for the writes under way, and tells whether everything is stored. */
export async function isAllStored(): Promise<boolean> {
  // Transactions on one table run in order, so this one ends after them.
  await database?.transaction(TABLE, 'readwrite').done.catch(noteFailure);
  return pending.size === 0;
}

async function commit(change: Change): Promise<boolean> {
  change.failed = false;
  try {
    if (!database) throw new Error('The database is not open');
    const transaction = database.transaction(TABLE, 'readwrite');
    // Whatever fails aborts the transaction, whose error names the cause.
    const requests = Promise.allSettled([
      ...change.remove.map((revision) => transaction.store.delete(revision)),
      ...change.add.map((revision) => transaction.store.put(revision)),
    ]);
    // Left to commit by itself, it would wait for a page that may be gone by then.
    transaction.commit();
    await Promise.all([transaction.done, requests]).catch((error) => {
      throw transaction.error ?? error;
    });
  } catch (error) {
    change.failed = true;
    noteFailure(error);
    return false;
  }
  pending.delete(change);
  if (pending.size === 0) writeFailure.value = undefined;
  otherTabs?.postMessage('changed');
  return true;
}

function noteFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  writeFailure.value = isFull ? 'full' : (writeFailure.peek() ?? 'blocked');
}

/** Brings in what other tabs have written. */
export function refresh(): Promise<void> {
  refreshing = refreshing.then(readChanges).catch(noteFailure);
  return refreshing;
}

async function readChanges(): Promise<void> {
  if (!database) return;
  const unconfirmed = new Set([...pending].flatMap((change) => change.add));
  const known = allRevisions();
  const { store } = database.transaction(TABLE);
  const stored = new Set(await store.getAllKeys());
  const gone = known.filter((one) => !unconfirmed.has(one) && !stored.has(one.revision));
  for (const { revision } of known) stored.delete(revision);
  const added: Revision[] = await Promise.all([...stored].map((revision) => store.get(revision)));
  updateMirror(
    added.filter(({ revision }) => !removed.has(revision)),
    new Set(gone.map(({ revision }) => revision)),
  );
}

function updateMirror(added: readonly Revision[], gone: ReadonlySet<string>): void {
  const replaced = new Set([...gone, ...added.map(({ revision }) => revision)]);
  for (const { key } of added) revisionsOf(key);
  batch(() => {
    for (const [key, revisions] of mirror) {
      const kept = revisions.peek().filter(({ revision }) => !replaced.has(revision));
      const fresh = added.filter((revision) => revision.key === key);
      if (fresh.length === 0 && kept.length === revisions.peek().length) continue;
      revisions.value = [...fresh, ...kept].sort(
        (a, b) => b.savedAt - a.savedAt || (a.revision < b.revision ? -1 : 1),
      );
    }
  });
}
