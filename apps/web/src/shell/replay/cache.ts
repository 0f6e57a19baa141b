// Keeps the text of the replays opened last, by route, so that they outlast a reload. They have a
// database of their own and give way to saves. If storage fails, a replay is simply not kept.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  replays: {
    key: string;
    value: { route: string; text: string; openedAt: number; size: number };
    /** It holds the size too, so that no text is read to decide what goes. */
    indexes: { age: [openedAt: number, size: number] };
  };
}

const MAX_REPLAYS = 50;
const MAX_CHARACTERS = 32 * 2 ** 20;

async function withCache<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('games-replays', 1, {
      upgrade: (db) =>
        db
          .createObjectStore('replays', { keyPath: 'route' })
          .createIndex('age', ['openedAt', 'size']),
    });
    return await use(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** Adds a replay, and drops the oldest ones beyond the limits. The newest stays, whatever its size. */
export async function cacheReplay(route: string, text: string): Promise<void> {
  await withCache(async (database) => {
    const { store, done } = database.transaction('replays', 'readwrite');
    async function replaceOldest(): Promise<void> {
      let [count, size, openedAt] = [1, text.length, Date.now()];
      await store.delete(route);
      let cursor = await store.index('age').openKeyCursor(null, 'prev');
      for (; cursor; cursor = await cursor.continue()) {
        openedAt = Math.max(openedAt, cursor.key[0] + 1);
        size += cursor.key[1];
        if (++count > MAX_REPLAYS || size > MAX_CHARACTERS) await store.delete(cursor.primaryKey);
      }
      await store.put({ route, text, openedAt, size: text.length });
    }
    await Promise.all([replaceOldest(), done]);
  });
}

export async function readCachedReplay(route: string): Promise<string | undefined> {
  return (await withCache((database) => database.get('replays', route)))?.text;
}

/** Their routes, the newest first. */
export async function listCachedReplays(): Promise<string[]> {
  const routes = await withCache((database) => database.getAllKeysFromIndex('replays', 'age'));
  return routes?.reverse() ?? [];
}

export async function clearReplayCache(): Promise<void> {
  await withCache((database) => database.clear('replays'));
}
