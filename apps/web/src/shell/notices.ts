import { createLive } from './live.ts';

export interface Notice {
  text: string;
  kind: 'info' | 'error';
  /** The engine's own account of an error, which is in English. */
  detail?: string;
}

const MOST_NOTICES = 3;
const INFO_MS = 6000;

export const notices = createLive<readonly Notice[]>([]);
export const announcement = createLive({ text: '', count: 0 });

/** Shows a message and has it read aloud. An error stays until it is dismissed. */
export function notify(text: string, kind: Notice['kind'] = 'info', detail?: string): Notice {
  const notice = { text, kind, detail };
  const others = notices.get().filter((other) => other.text !== text);
  notices.set([...others, notice].slice(-MOST_NOTICES));
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  return notice;
}

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

/** Has a screen reader say something that sighted players see on the board. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.get().count + 1 });
}
