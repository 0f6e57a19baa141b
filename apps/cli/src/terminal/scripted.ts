import { parseKeys } from './keys.ts';
import type { Terminal } from './terminal.ts';

const KEY_INTERVAL_MS = 250;

/** Stands in for a terminal: types `input` on a clock that does not wait, and then quits. */
export function scriptedTerminal(input: string): Terminal {
  const keys = parseKeys(input.replace(/\r?\n$/, ''));
  let typed = 0;
  let now = 0;
  return {
    size: () => ({ columns: 80, lines: 24 }),
    now: () => now,
    async nextKey(deadline = Infinity) {
      const due = typed * KEY_INTERVAL_MS;
      now = Math.max(now, Math.min(due, deadline));
      return due <= deadline ? (keys[typed++] ?? { name: 'q' }) : undefined;
    },
    show() {},
  };
}
