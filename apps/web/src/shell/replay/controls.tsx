// The viewer's keys, and its controls under the board.

import type { VNode } from 'preact';
import { isForGame } from '../keys.ts';
import {
  pauseGlyph,
  playGlyph,
  stepBackGlyph,
  stepForwardGlyph,
  toEndGlyph,
  toStartGlyph,
} from '../ui/glyphs.ts';
import { Button, Select, StatusBar } from '../ui/index.ts';
import { formatClock, formatSpeed } from './labels.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function togglePlaying(playback: Playback): void {
  if (playback.frame.value.playing) playback.pause();
  else playback.play();
}

/** The step shown, or the one that a seek is on its way to. */
function positionOf({ seekingTo, frame }: Playback): number {
  return seekingTo.value ?? frame.value.position;
}

function stopAt(playback: Playback, step: number): void {
  playback.pause();
  playback.seek(step);
}

function stepBy(playback: Playback, steps: number): void {
  stopAt(playback, positionOf(playback) + steps);
}

function skip(playback: Playback, direction: 1 | -1): void {
  playback.seek(positionOf(playback) + direction * Math.ceil(playback.length / 10));
}

function changeSpeed({ speed }: Playback, direction: 1 | -1): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + direction] ?? speed.value;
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

/** The scrubber, the buttons and the status bar, which shows `result` at the replay's end. */
export function Controls({ playback, result }: { playback: Playback; result: string }): VNode {
  const t = words.value;
  const { timeMs, playing } = playback.frame.value;
  const position = positionOf(playback);
  const isSeeking = playback.seekingTo.value !== undefined;
  const speed = playback.speed.value;
  const { length } = playback;
  const stepper = (steps: number) => () => stepBy(playback, steps);

  return (
    <div class="viewer-controls">
      <input
        class="viewer-scrubber"
        type="range"
        min={0}
        max={length}
        value={position}
        aria-label={t.position}
        aria-valuetext={t.step(position, length)}
        onInput={(event) => stopAt(playback, event.currentTarget.valueAsNumber)}
      />
      <div class="viewer-buttons">
        <Button icon={toStartGlyph} label={t.toStart} onClick={stepper(-Infinity)} />
        <Button icon={stepBackGlyph} label={t.stepBack} onClick={stepper(-1)} />
        <Button
          primary
          icon={playing ? pauseGlyph : playGlyph}
          label={playing ? t.pause : t.play}
          onClick={() => togglePlaying(playback)}
        />
        <Button icon={stepForwardGlyph} label={t.stepForward} onClick={stepper(1)} />
        <Button icon={toEndGlyph} label={t.toEnd} onClick={stepper(Infinity)} />
        <Select
          label={t.speed}
          value={speed}
          options={SPEEDS.map((value) => ({ value, label: formatSpeed(value) }))}
          onChange={(speed) => {
            playback.speed.value = speed;
          }}
        />
      </div>
      <StatusBar>
        <span class="viewer-step">{isSeeking ? t.seeking : t.step(position, length)}</span>
        <b class="viewer-result" role="status">
          {position === length && !isSeeking && result}
        </b>
        <span>{`${formatClock(timeMs)} / ${formatClock(playback.timeAt(length))}`}</span>
      </StatusBar>
    </div>
  );
}
