import type { VNode } from 'preact';
import { useLive } from '../live.ts';
import {
  pauseGlyph,
  playGlyph,
  stepBackGlyph,
  stepForwardGlyph,
  toEndGlyph,
  toStartGlyph,
} from '../ui/glyphs.ts';
import { Button, Select, StatusBar } from '../ui/index.ts';
import { SPEEDS, stepBy, stopAt, togglePlaying } from './commands.ts';
import { formatClock, formatSpeed } from './labels.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

/** The scrubber, the buttons and the counters under the board. */
export function Transport({ playback }: { playback: Playback }): VNode {
  const t = useLive(words);
  const { position, timeMs, playing } = useLive(playback);
  const speed = useLive(playback.speed);
  const { length } = playback;
  const stepper = (steps: number) => () => stepBy(playback, steps);

  return (
    <div class="viewer-transport">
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
          onChange={playback.speed.set}
        />
      </div>
      <StatusBar>
        <span>{t.step(position, length)}</span>
        <span>{`${formatClock(timeMs)} / ${formatClock(playback.timeAt(length))}`}</span>
      </StatusBar>
    </div>
  );
}
