// The progress bar of `games simulate` and `games tournament`.

import { count, formatInteger } from '../io/text.ts';

const REDRAW_MS = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  done: number;
  total: number;
  errors?: number;
  /** Shown after the time left. */
  note?: string;
  /** Games that were stored before this start. They do not count towards the speed. */
  resumed: number;
}

/** Shows a bar on stderr, if that is a terminal. Returns the function that removes it. */
export function showProgress(read: () => Progress): () => void {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === 'dumb') return () => {};
  const began = performance.now();
  const timer = setInterval(() => {
    const line = formatProgress(read(), performance.now() - began);
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  };
}

export function formatProgress(
  { done, total, errors = 0, note, resumed }: Progress,
  elapsedMs: number,
): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  const perSecond = ((done - resumed) * 1000) / elapsedMs;
  const parts = [bar, `${formatInteger(done)}/${formatInteger(total)}`];
  if (perSecond > 0) parts.push(`${formatDuration((total - done) / perSecond)} left`);
  if (note) parts.push(note);
  if (errors > 0) parts.push(count(errors, 'error'));
  if (perSecond > 0)
    parts.push(`${perSecond < 10 ? perSecond.toFixed(1) : formatInteger(perSecond)}/s`);
  return parts.join('  ');
}

function formatDuration(exactSeconds: number): string {
  const seconds = Math.ceil(exactSeconds);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
