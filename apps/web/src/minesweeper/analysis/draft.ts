// The edits that can be made to a position.

import { presets } from '@games/minesweeper-core';
import { type Cell, includesCell, isInside, type Size } from '../cell.ts';
import type { Draft } from './saves.ts';

/** About that of the standard boards. */
const USUAL_DENSITY = 0.18;

export function blankDraft({ width, height }: Size, mines: number): Draft {
  return { rows: Array<string>(height).fill('#'.repeat(width)), mines };
}

/** The mines of the standard board of that size, either way up, or else a usual share of the cells. */
export function usualMines({ width, height }: Size): number {
  const preset = Object.values(presets).find(
    (board) =>
      board.width * board.height === width * height && [width, height].includes(board.width),
  );
  return preset?.mines ?? Math.round(USUAL_DENSITY * width * height);
}

/** Painting a cell also confirms it, if it was in doubt. */
export function paint(draft: Draft, cells: readonly Cell[], symbol: string): Draft {
  const rows = [...draft.rows];
  for (const { x, y } of cells) {
    const row = rows[y];
    if (row) rows[y] = row.slice(0, x) + symbol + row.slice(x + 1);
  }
  return { ...draft, rows, unsure: draft.unsure?.filter((cell) => !includesCell(cells, cell)) };
}

/** Crops at the right and the bottom, or adds covered cells there. */
export function resize(draft: Draft, size: Size): Draft {
  const { width, height } = size;
  return {
    ...draft,
    rows: Array.from({ length: height }, (_, y) =>
      (draft.rows[y] ?? '').slice(0, width).padEnd(width, '#'),
    ),
    mines: Math.min(draft.mines, width * height),
    unsure: draft.unsure?.filter((cell) => isInside(cell, size)),
  };
}

export function withMines(draft: Draft, mines: number): Draft {
  return { ...draft, mines, isCountGuessed: undefined };
}
