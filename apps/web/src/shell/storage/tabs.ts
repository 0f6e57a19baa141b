// Which saved games and maps are open where: in other tabs now, and in this tab before a reload.

import { computed, signal } from '@preact/signals';
import { newId } from './database.ts';

interface Message {
  tab: string;
  open: string[];
  wantsReply: boolean;
}

const HISTORY_KEY = 'games:opened';

const thisTab = newId();
const openHere = new Map<object, string>();
const openByTab = signal<Readonly<Record<string, string[]>>>({});
let channel: BroadcastChannel | undefined;

/** The ids of the entries that other tabs have open. */
export const openElsewhere = computed(() => new Set(Object.values(openByTab.value).flat()));

export function joinOtherTabs(): void {
  channel = new BroadcastChannel('games-tabs');
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    openByTab.value = { ...openByTab.value, [data.tab]: data.open };
    if (data.wantsReply) announce();
  };
  addEventListener('pagehide', () => announce({ open: [] }));
  addEventListener('pageshow', ({ persisted }) => persisted && askAround());
  askAround();
}

function askAround(): void {
  openByTab.value = {};
  announce({ wantsReply: true });
}

function announce(fields?: Partial<Message>): void {
  channel?.postMessage({
    tab: thisTab,
    open: [...openHere.values()],
    wantsReply: false,
    ...fields,
  });
}

export function markOpen(holder: object, id: string): void {
  if (openHere.get(holder) === id) return;
  openHere.set(holder, id);
  announce();
  const ids = [id, ...openedInThisTab().filter((other) => other !== id)];
  try {
    sessionStorage.setItem(HISTORY_KEY, ids.join(' '));
  } catch {
    // With storage blocked, a reload has no save to come back to either.
  }
}

export function markClosed(holder: object): void {
  if (openHere.delete(holder)) announce();
}

/** The ids of the entries that this tab has had open, the latest first. A reload keeps them. */
export function openedInThisTab(): string[] {
  try {
    return sessionStorage.getItem(HISTORY_KEY)?.split(' ') ?? [];
  } catch {
    return [...openHere.values()];
  }
}
