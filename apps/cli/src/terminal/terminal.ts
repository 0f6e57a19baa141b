// The screen, keyboard and clock that `play` and `replay` use: a real terminal, or piped keys.

import type { Key } from '../games/plugin.ts';
import { ESCAPE, parseKeys } from './keys.ts';

const CSI = `${ESCAPE}[`;

/** Switches to the alternate screen, hides the cursor and turns line wrapping off. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}?7h${CSI}?25h${CSI}?1049l`;
const MOUSE_ON = `${CSI}?1000h${CSI}?1006h`;
const MOUSE_OFF = `${CSI}?1006l${CSI}?1000l`;

const QUIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
/** Between the keys that are piped in. */
const KEY_INTERVAL_MS = 250;

export interface Size {
  columns: number;
  lines: number;
}

/** Where keys come from and pictures go. */
export interface Terminal {
  size(): Size;
  now(): number;
  /** The next key, or `undefined` once `now()` reaches the deadline. */
  nextKey(deadline?: number): Promise<Key | undefined>;
  show(lines: readonly string[]): void;
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

/** Runs `use` with the terminal in raw mode, and restores it however `use` or the process ends. */
export async function withTerminal<Value>(
  { mouse }: { mouse: boolean },
  use: (terminal: Terminal) => Promise<Value>,
): Promise<Value> {
  const { stdin, stdout } = process;
  const keys: Key[] = [];
  let wake = (): void => {};
  let shown: readonly string[] = [];

  const enter = (): void => {
    stdin.setRawMode(true);
    stdout.write(ENTER + (mouse ? MOUSE_ON : ''));
  };
  const leave = (): void => {
    stdout.write((mouse ? MOUSE_OFF : '') + LEAVE);
    stdin.setRawMode(false);
  };
  const push = (key: Key): void => {
    keys.push(key);
    wake();
  };
  const quit = (): void => push({ name: 'q' });
  const redraw = (): void => {
    shown = [];
    push({ name: 'resize' });
  };
  const suspend = (): void => {
    if (process.platform === 'win32') return;
    leave();
    // Raw mode turns Ctrl-Z into a plain key, so stop the job by hand. `fg` resumes here.
    process.kill(0, 'SIGTSTP');
    enter();
    redraw();
  };
  const read = (input: string): void => {
    for (const key of parseKeys(input)) key.name === 'suspend' ? suspend() : push(key);
  };

  enter();
  process.on('exit', leave);
  for (const signal of QUIT_SIGNALS) process.on(signal, quit);
  stdin.setEncoding('utf8').on('data', read).on('end', quit).on('error', quit);
  stdout.on('resize', redraw);
  try {
    return await use({
      size: () => ({ columns: stdout.columns || 80, lines: stdout.rows || 24 }),
      now: () => performance.now(),
      async nextKey(deadline = Infinity) {
        let timer: NodeJS.Timeout | undefined;
        if (keys.length === 0) {
          await new Promise<void>((resolve) => {
            wake = resolve;
            if (deadline < Infinity)
              timer = setTimeout(resolve, Math.max(0, deadline - performance.now()));
          });
        }
        clearTimeout(timer);
        return keys.shift();
      },
      show(lines) {
        stdout.write(formatChanges(shown, lines));
        shown = lines;
      },
    });
  } finally {
    stdout.off('resize', redraw);
    stdin.off('data', read).pause();
    for (const signal of QUIT_SIGNALS) process.off(signal, quit);
    process.off('exit', leave);
    leave();
  }
}

/** Writing only the lines that changed keeps the picture from flickering. */
function formatChanges(before: readonly string[], after: readonly string[]): string {
  const isNew = before.length !== after.length;
  const changes = after.map((line, y) =>
    isNew || line !== before[y] ? `${CSI}${y + 1}H${CSI}K${line}` : '',
  );
  return (isNew ? `${CSI}2J` : '') + changes.join('');
}

/** Stands in for a terminal: types `input` on a simulated clock, and then quits. */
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
