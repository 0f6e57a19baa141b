// The standard measures of a board and a game: 3BV, openings, islands, ZiNi and efficiency.

import { badOption, isRecord, readInteger, readRows, type Unchecked } from '@games/kernel';
import { MAX_SIDE } from '../../setup/options.ts';
import type { MinesweeperView } from '../../types.ts';
import { CellKind, OpeningMap } from './openings.ts';
import { greedyZini } from './zini.ts';

export interface BoardStats {
  /** 3BV: the fewest clicks that clear the board without a chord. */
  bbbv: number;
  /** The part of `bbbv` that is open. An opening counts once all of it is, its border too. */
  bbbvSolved: number;
  /** Connected groups of zeros. */
  openings: number;
  /** Connected groups of the numbers that touch no zero. */
  islands: number;
  /** Greedy ZiNi: the clicks needed with flags and chords, by one who knows every mine. */
  zini: number;
  /** Solved 3BV for each click, so that 1 is 100%; `null` before the first click. */
  efficiency: number | null;
  /** Solved 3BV for each second; `null` if no time has passed. */
  bbbvPerSecond: number | null;
}

const VIEW_SYMBOLS = '#F?012345678*X!';

/**
 * Measures a board, and the play on it so far. A finished game's view shows every mine. Any other
 * board needs its `layout`, with as much of a view as there is.
 */
export function boardStats(
  board: MinesweeperView | ({ readonly layout: readonly string[] } & Partial<MinesweeperView>),
): BoardStats {
  const game: unknown = board;
  if (!isRecord(game)) throw badOption('board', 'a view or { layout }', game);
  const layout = readLayout(game);
  const seen = readSeen(game, layout);
  const clicks = readInteger('clicks', game.clicks, 0, Number.MAX_SAFE_INTEGER, 0);
  const elapsedMs = readInteger('elapsedMs', game.elapsedMs, 0, Number.MAX_SAFE_INTEGER, 0);

  const map = new OpeningMap(layout);
  const bbbvSolved = countBbbv(map, findOpenCells(map, seen));
  return {
    bbbv: totalBbbv(map),
    bbbvSolved,
    openings: map.openings.length,
    islands: map.countIslands(),
    zini: greedyZini(map),
    efficiency: clicks > 0 ? bbbvSolved / clicks : null,
    bbbvPerSecond: elapsedMs > 0 ? (bbbvSolved * 1000) / elapsedMs : null,
  };
}

/** The 3BV of a layout that is known to be valid. */
export function bbbvOf(layout: readonly string[]): number {
  return totalBbbv(new OpeningMap(layout));
}

function totalBbbv(map: OpeningMap): number {
  return countBbbv(map, new Uint8Array(map.kinds.length).fill(1));
}

function readLayout({ layout, rows, finalRows }: Unchecked): string[] {
  if (layout !== undefined) return readRows('layout', layout, '*.', 1, MAX_SIDE);
  if (!finalRows) throw badOption('layout', 'given for a game that is not over', layout);
  const shown = readRows('rows', rows, VIEW_SYMBOLS, 1, MAX_SIDE);
  return shown.map((row) => row.replace(/[FX]/g, '*'));
}

function readSeen({ rows, finalRows }: Unchecked, layout: readonly string[]): string[] {
  if ((finalRows ?? rows) === undefined) return [];
  const field = finalRows ? 'finalRows' : 'rows';
  const seen = readRows(field, finalRows ?? rows, VIEW_SYMBOLS, 1, MAX_SIDE);
  if (formatSize(seen) !== formatSize(layout)) {
    throw badOption(field, `${formatSize(layout)}, like the layout`, formatSize(seen));
  }
  return seen;
}

function formatSize(rows: readonly string[]): string {
  return `${rows[0].length}×${rows.length}`;
}

function findOpenCells(map: OpeningMap, seen: readonly string[]): Uint8Array {
  const open = new Uint8Array(map.kinds.length);
  seen.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] >= '0' && row[x] <= '8') open[map.cellAt(x, y)] = 1;
    }
  });
  return open;
}

function countBbbv({ kinds, openings }: OpeningMap, open: Uint8Array): number {
  let count = openings.filter((opening) => isAllOpen(opening, open)).length;
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] === CellKind.Isolated) count += open[cell];
  }
  return count;
}

/** A typed array's own `every` is several times slower. */
function isAllOpen(cells: Int32Array, open: Uint8Array): boolean {
  for (let index = 0; index < cells.length; index++) {
    if (!open[cells[index]]) return false;
  }
  return true;
}
