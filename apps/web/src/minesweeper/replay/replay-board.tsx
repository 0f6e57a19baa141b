import type { MinesweeperEvent, MinesweeperTypes } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Playback } from '../../shell/replay/playback.ts';
import { Board } from '../board/board.tsx';
import type { Marker } from '../board/scene.ts';
import { useOrientation } from '../board/use-orientation.ts';
import { useContrast } from '../screens/use-contrast.ts';
import { overlay } from './overlay.ts';
import { useStep } from './use-step.ts';

export function ReplayBoard({ playback }: { playback: Playback<MinesweeperTypes> }): VNode {
  const { view, events } = useStep(playback);
  const { markers, probabilities } = useLive(overlay);
  const orientation = useOrientation(view, 'watch');
  useContrast();
  const scene = useMemo(
    () => ({
      rows: view.rows,
      finalRows: view.finalRows,
      probabilities: view.finalRows ? undefined : probabilities,
      markers: markers ?? pointAt(events.at(-1)),
    }),
    [view, events, markers, probabilities],
  );
  return (
    <Board
      key={`${view.width}×${view.height}`}
      scene={scene}
      orientation={orientation}
      purpose="watch"
    />
  );
}

/** Frames the cell where the last move took effect, so that the eye can follow the player. */
function pointAt(event: MinesweeperEvent | undefined): Marker[] {
  const cell = event?.type === 'opened' ? event.cells[0] : event?.type === 'marked' && event;
  return cell ? [{ cell, highlight: 'pointer' }] : [];
}
