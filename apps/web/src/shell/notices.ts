// Messages to the player. `desktop/notices.tsx` shows them.

import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  kind: 'info' | 'error' | 'offer';
  action?: { label: string; run(): void };
}

const MAX_NOTICES = 3;
const INFO_MS = 6000;

export const notices = signal<readonly Notice[]>([]);
export const announcement = signal({ text: '' });

/** Shows a message and has it read aloud. An error stays until the screen changes or a dialog opens. */
export function notify(text: string, kind: Notice['kind'] = 'info'): Notice {
  const notice = show({ text, kind });
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  return notice;
}

/** Shows a message with a button. It stays on every screen until it is dismissed or taken up. */
export function offer(text: string, action: Notice['action']): void {
  show({ text, kind: 'offer', action });
}

function show(notice: Notice): Notice {
  const others = notices.peek().filter((other) => other.text !== notice.text);
  notices.value = [...others, notice].slice(-MAX_NOTICES);
  return notice;
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissErrors(): void {
  notices.value = notices.peek().filter(({ kind }) => kind !== 'error');
}

/** Has a screen reader say something that sighted players see on the board. */
export function announce(text: string): void {
  announcement.value = { text };
}
