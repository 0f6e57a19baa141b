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
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  if (!command || event.defaultPrevented) return;
  if (event.key === ' ' && isOn('button, summary')) return;
  const isOnScrubber =
    isOn('.viewer-scrubber') && !(event.ctrlKey || event.altKey || event.metaKey);
  if (!isForGame(event) && !isOnScrubber) return;
  event.preventDefault();
  command(playback);
}
