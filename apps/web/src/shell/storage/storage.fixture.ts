import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { vi } from 'vitest';

const { put } = IDBObjectStore.prototype;

function fakeWebStorage(items = {}) {
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, text) => Object.assign(storage, { [name]: text }),
    removeItem: (name) => delete storage[name],
  });
  return Object.assign(storage, items);
}

/**
 * A browser with an empty database, and with `localItems` in localStorage. Each tab gets its own
 * copy of the app's modules. Tabs hear of each other's writes only at `settle`.
 */
export function fakeBrowser(localItems = {}) {
  const channels = new Set();
  const messages = [];
  const databases = new Set();
  const browser = { localStorage: fakeWebStorage(localItems), isFull: false, openTab, settle };

  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', browser.localStorage);
  IDBObjectStore.prototype.put = function (value) {
    const { transaction } = this;
    const request = put.call(this, value);
    // The fake has no quota, so this aborts the transaction as a browser would.
    if (browser.isFull) request.onsuccess = () => transaction._abort('QuotaExceededError');
    return request;
  };
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      constructor(name) {
        this.name = name;
        channels.add(this);
      }
      postMessage(data) {
        for (const to of channels) {
          if (to !== this && to.name === this.name) messages.push({ to, data });
        }
      }
    },
  );

  /**
   * Starts the app's storage in a new tab, then calls `load`, which imports the modules to test.
   * The tab has what `load` returned. Call `focus()` before using a tab other than the newest.
   */
  async function openTab(load, session = fakeWebStorage()) {
    const events = new EventTarget();
    const channelsBefore = new Set(channels);
    function focus() {
      vi.stubGlobal('sessionStorage', session);
      vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    }
    focus();
    vi.resetModules();
    const database = await import('./database.ts');
    databases.add(database);
    (await import('./tabs.ts')).joinOtherTabs();
    await database.openDatabase();
    const ownChannels = [...channels].filter((channel) => !channelsBefore.has(channel));
    await settle();

    /** A crash gives the page no chance to save. */
    async function close({ crash = false } = {}) {
      focus();
      if (!crash) events.dispatchEvent(new Event('pagehide'));
      await database.isAllStored();
      databases.delete(database);
      for (const channel of ownChannels) channels.delete(channel);
    }
    async function reload(options) {
      await close(options);
      return openTab(load, session);
    }
    return { ...(await load()), database, focus, close, reload };
  }

  /** Waits until every write is done, and every tab has heard of it. */
  async function settle() {
    do {
      const due = messages.splice(0).filter(({ to }) => channels.has(to));
      for (const { to, data } of due) await to.onmessage({ data });
      for (const database of databases) await database.isAllStored();
    } while (messages.length > 0);
  }

  return browser;
}
