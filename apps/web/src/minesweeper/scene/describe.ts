// Describes cells in words for screen readers, and finds the number that the J key jumps to.

import { blockAround, type Cell, isClosed, isNumber, isSameCell, symbolAt } from '../cell.ts';
import type { Words } from '../words/index.ts';
import type { Orientation } from './orientation.ts';
import { riskAt, type Scene, wasNeverOpened } from './scene.ts';
import { percentOf } from './tiles.ts';

/** What a cell shows, in words. */
export function describeCell(scene: Scene, cell: Cell, t: Words['cell']): string {
  const symbol = symbolAt(scene.rows, cell);
  if (symbol === '#' && isSameCell(cell, scene.start)) return t.start;
  const name = t.symbols[symbol] ?? symbol;
  if (wasNeverOpened(scene, cell)) return t.neverOpened(name);
  const risk = riskAt(scene, cell);
  return risk === undefined ? name : t.withRisk(name, percentOf(risk));
}

/** A sighted player's glance: how many flags and covered cells lie around, then each neighbour. */
export function describeNeighbours(
  scene: Scene,
  { placeOf, cellAt }: Orientation,
  centre: Cell,
  t: Words['cell'],
): string {
  const neighbours = blockAround(placeOf(centre))
    .map((place, index) => ({ cell: cellAt(place), direction: t.directions[index] }))
    .map((near) => ({ ...near, symbol: symbolAt(scene.rows, near.cell) }))
    .filter(({ cell, symbol }) => symbol !== '' && !isSameCell(cell, centre));
  const covered = neighbours.filter(({ symbol }) => isClosed(symbol)).length;
  const flags = neighbours.filter(({ symbol }) => symbol === 'F').length;
  const each = neighbours.map((near) => `${near.direction}: ${describeCell(scene, near.cell, t)}.`);
  return [t.around(covered, flags), ...each].join(' ');
}

/** The next number in reading order, or the one before, that has a covered cell beside it. */
export function findUnfinishedNumber(
  rows: readonly string[],
  { size, placeOf, cellAt }: Orientation,
  from: Cell,
  direction: 1 | -1,
): Cell | undefined {
  const count = size.width * size.height;
  const { x, y } = placeOf(from);
  for (let step = 1; step <= count; step++) {
    const index = (y * size.width + x + direction * step + count) % count;
    const cell = cellAt({ x: index % size.width, y: Math.floor(index / size.width) });
    const isUnfinished =
      isNumber(symbolAt(rows, cell)) &&
      blockAround(cell).some((near) => isClosed(symbolAt(rows, near)));
    if (isUnfinished) return cell;
  }
  return undefined;
}
