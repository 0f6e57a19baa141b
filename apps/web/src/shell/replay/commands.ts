import { isForGame } from '../keys.ts';
import type { Playback } from './playback.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function togglePlaying(playback: Playback): void {
  if (playback.get().playing) playback.pause();
  else playback.play();
}

export function stopAt(playback: Playback, step: number): void {
  playback.pause();
  playback.seek(step);
}

export function stepBy(playback: Playback, steps: number): void {
  stopAt(playback, playback.get().position + steps);
}

function skip(playback: Playback, direction: 1 | -1): void {
  playback.seek(playback.get().position + direction * Math.ceil(playback.length / 10));
}

function changeSpeed({ speed }: Playback, direction: 1 | -1): void {
  speed.set(SPEEDS[SPEEDS.indexOf(speed.get()) + direction] ?? speed.get());
}

const SHARES_ITS_KEYS = '.viewer-scrubber, .viewer-panel [type=checkbox]';
const PRESSED_BY_SPACE = 'button, summary, [type=checkbox]';

const KEYS: Record<string, (playback: Playback) => void> = {
  ' ': togglePlaying,
  ArrowLeft: (playback) => stepBy(playback, -1),
  ArrowRight: (playback) => stepBy(playback, 1),
  PageUp: (playback) => skip(playback, 1),
  PageDown: (playback) => skip(playback, -1),
  Home: (playback) => stepBy(playback, -Infinity),
  End: (playback) => stepBy(playback, Infinity),
  '-': (playback) => changeSpeed(playback, -1),
  '+': (playback) => changeSpeed(playback, 1),
  '=': (playback) => changeSpeed(playback, 1),
};

export function handleKey(playback: Playback, event: KeyboardEvent): void {
  const command = KEYS[event.key];
  if (!command || event.defaultPrevented || !isForGame(event, SHARES_ITS_KEYS)) return;
  const isOnButton = event.target instanceof Element && event.target.matches(PRESSED_BY_SPACE);
  if (event.key === ' ' && isOnButton) return;
  event.preventDefault();
  command(playback);
}
