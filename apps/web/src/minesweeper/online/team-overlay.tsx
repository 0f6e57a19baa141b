// What co-op draws over the board: a mark on each cell for who opened it, and the others' cursors.

import type { MinesweeperRoundView } from '@games/netcode/minesweeper';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RoundSeat } from '../../shell/online/game.ts';
import type { Orientation } from '../scene/orientation.ts';
import { colourOf, markPath } from './seat-marks.ts';

interface OverlayProps {
  round: MinesweeperRoundView;
  seats: readonly RoundSeat[];
  ownSeat: number | undefined;
  orientation: Orientation;
}

export function TeamOverlay({ round, seats, ownSeat, orientation }: OverlayProps): VNode {
  const { openers, cursors } = round;
  const { width, height } = orientation.size;
  const paths = useMemo(() => {
    const bySeat = cursors.map(() => '');
    openers.forEach((row, y) => {
      for (const { 0: digit, index: x } of row.matchAll(/\d/g)) {
        bySeat[Number(digit)] += markPath(Number(digit), orientation.placeOf({ x, y }));
      }
    });
    return bySeat;
  }, [openers, orientation]);

  return (
    <div class="mines-team" aria-hidden="true">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {paths.map((path, seat) => (
          <path key={seat} d={path} fill={colourOf(seat)} />
        ))}
      </svg>
      {cursors.map((cell, seat) => {
        if (!cell || seat === ownSeat) return null;
        const { x, y } = orientation.placeOf(cell);
        return (
          <div
            key={seat}
            class="mines-cursor"
            data-right={x >= width / 2 || undefined}
            data-top={y === 0 || undefined}
            style={{ '--x': x, '--y': y, '--seat': colourOf(seat) }}
          >
            <span key={`${x} ${y}`}>{seats[seat]?.name}</span>
          </div>
        );
      })}
    </div>
  );
}
