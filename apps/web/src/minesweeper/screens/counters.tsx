// The counters around the board: opened cells, mines left and time.

import type { MinesweeperView } from '@games/minesweeper-core';
import { computed, effect, type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameSource } from '../play/source.ts';
import { words } from '../words/index.ts';

const SECOND_MS = 1000;

interface CounterProps {
  label: string;
  /** A signal changes the text with no render. */
  value: string | ReadonlySignal<string>;
  area: 'opened' | 'mines' | 'time' | 'lives' | 'streak';
}

export function Counter({ label, value, area }: CounterProps): VNode {
  return (
    <p class="mines-counter" data-counter={area}>
      <span>{label}</span> <b>{value}</b>
    </p>
  );
}

export function OpenedCounter({ source }: { source: GameSource }): VNode {
  const value = useFromView(
    source,
    ({ revealed, width, height, mines }) => `${revealed}/${width * height - mines}`,
  );
  return <Counter area="opened" label={words.value.game.opened} value={value} />;
}

export function MinesCounter({ source }: { source: GameSource }): VNode {
  const value = useFromView(source, ({ minesLeft, mines }) => `${minesLeft}/${mines}`);
  return <Counter area="mines" label={words.value.game.minesLeft} value={value} />;
}

function useFromView(
  source: GameSource,
  format: (view: MinesweeperView) => string,
): ReadonlySignal<string> {
  return useMemo(() => computed(() => format(source.state.value.view)), [source]);
}

/** Whole seconds. It wakes only when the next one is due. */
export function Timer({ source, running }: { source: GameSource; running: boolean }): VNode {
  const seconds = useSignal('0');
  // An online round corrects its time through signals, so this is an effect of theirs.
  useLayoutEffect(
    () =>
      effect(() => {
        let timer: ReturnType<typeof setTimeout> | undefined;
        const tick = (): void => {
          const { elapsedMs } = source;
          seconds.value = `${wholeSeconds(elapsedMs)}`;
          if (running) timer = setTimeout(tick, SECOND_MS - (elapsedMs % SECOND_MS));
        };
        tick();
        return () => clearTimeout(timer);
      }),
    [source, running],
  );
  return <Counter area="time" label={words.value.game.time} value={seconds} />;
}

export function wholeSeconds(ms: number): number {
  return Math.floor(ms / SECOND_MS);
}
