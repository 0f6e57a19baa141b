// Reads the Minesweeper position in a screenshot. From each lattice that the picture suggests, it
// grows a rectangle for as long as the next row or column is made of cells, and keeps the best.

import type { Cell } from '../../cell.ts';
import { findBoardGrey } from './face-colour.ts';
import { cellBox, findLattices, type Lattice } from './lattice.ts';
import { type Box, halve, type Picture } from './pixels.ts';
import { type CellReading, readCell } from './read-cell.ts';

export interface BoardReading {
  /** `#`, `F` or a digit for each cell. */
  readonly rows: string[];
  /** The cells that may have been misread, row by row. */
  readonly unsure: Cell[];
}

/** A rectangle of cells, which may be a board. */
interface Grid {
  readonly cells: CellReading[][];
  readonly box: Box;
  /** The scale of the copy in which its lattice was found. */
  readonly scale: number;
  readonly size: number;
  /** How many cells were read with confidence. */
  readonly sureCount: number;
}

/** Smaller cells than this, in pixels, have no room for a digit. */
const MIN_PITCH = 7;
const MIN_CELLS = 9;
/** A mouse pointer or a hint may hide some of a row. */
const MIN_SHARE_OF_LINE = 0.6;
const MIN_SHARE_SURE = 0.6;
/** How much of a cell a tight crop may have cut off. */
const MAX_CROP = 0.2;
/** Blur and noise hide a face at full size, so smaller copies are searched too. */
const SCALES = [1, 2, 4];

/** `undefined` if the picture shows no board. Of several, it reads the one with the most cells. */
export function readBoard(picture: Picture): BoardReading | undefined {
  const grids: Grid[] = [];
  let copy = picture;
  for (const scale of SCALES) {
    if (scale > 1) copy = halve(copy);
    for (const { x, y } of findLattices(copy)) {
      const lattice = {
        x: { origin: scale * x.origin, pitch: scale * x.pitch },
        y: { origin: scale * y.origin, pitch: scale * y.pitch },
      };
      const isNew = !grids.some((grid) => makesRedundant(grid, lattice, scale));
      if (isNew && lattice.x.pitch >= MIN_PITCH)
        grids.push({ ...growGrid(picture, lattice), scale });
    }
  }
  const [best] = grids.filter(isBoard).sort((a, b) => b.sureCount - a.sureCount);
  if (!best) return undefined;
  return {
    rows: best.cells.map((row) => row.map(({ symbol }) => symbol).join('')),
    unsure: best.cells.flatMap((row, y) =>
      row.flatMap(({ isSure }, x) => (isSure ? [] : [{ x, y }])),
    ),
  };
}

/**
 * Whether a lattice can be skipped, because it starts inside a grid that was grown from the same
 * lattice or is already read almost perfectly.
 */
function makesRedundant(grid: Grid, { x, y }: Lattice, scale: number): boolean {
  const { box, size, sureCount } = grid;
  const [across, down] = [x.origin - box.x, y.origin - box.y];
  const isInside = across > 0 && across < box.width && down > 0 && down < box.height;
  const isMiddle = (offset: number, pitch: number): boolean =>
    Math.abs(((offset / pitch) % 1) - 0.5) < 0.15;
  const isRepeat = grid.scale === scale && isMiddle(across, x.pitch) && isMiddle(down, y.pitch);
  return isInside && size >= MIN_CELLS && (isRepeat || sureCount >= 0.98 * size);
}

/** Rules out squared paper and mosaics, which have cells but no number and no covered cell. */
function isBoard({ cells, size, sureCount }: Grid): boolean {
  const hasContent = cells
    .flat()
    .some(({ symbol, isSure, isTinted }) => isSure && !isTinted && symbol !== '0');
  return size >= MIN_CELLS && sureCount >= MIN_SHARE_SURE * size && hasContent;
}

function growGrid(picture: Picture, lattice: Lattice): Omit<Grid, 'scale'> {
  const grey = findBoardGrey(picture, cellBox(lattice, 0, 0));
  const readings = new Map<string, CellReading>();
  const readAt = (column: number, row: number): CellReading => {
    const key = `${column} ${row}`;
    const reading = readings.get(key) ?? readCell(picture, cellBox(lattice, column, row), grey);
    readings.set(key, reading);
    return reading;
  };
  const areCells = (columns: number[], rows: number[]): boolean => {
    const sites = rows.flatMap((row) => columns.map((column) => [column, row] as const));
    if (!sites.every((site) => isInPicture(cellBox(lattice, ...site), picture))) return false;
    return (
      sites.filter((site) => readAt(...site).isCell).length >= MIN_SHARE_OF_LINE * sites.length
    );
  };

  const [columns, rows] = [[0], [0]];
  const extend = (line: number[], fits: (next: number) => boolean): void => {
    const [first = 0, last = first] = [line[0], line.at(-1)];
    if (fits(first - 1)) line.unshift(first - 1);
    if (fits(last + 1)) line.push(last + 1);
  };
  for (let size = 0; size < columns.length * rows.length; ) {
    size = columns.length * rows.length;
    extend(columns, (column) => areCells([column], rows));
    extend(rows, (row) => areCells(columns, [row]));
  }

  // A line that passed while it was short may lie outside the board.
  const trim = (line: number[], fits: (last: number) => boolean): void => {
    while (line.length > 1 && !fits(line[0] ?? 0)) line.shift();
    while (line.length > 1 && !fits(line.at(-1) ?? 0)) line.pop();
  };
  trim(columns, (column) => areCells([column], rows));
  trim(rows, (row) => areCells(columns, [row]));

  const cells = resolveDimmedCells(rows.map((row) => columns.map((column) => readAt(column, row))));
  const sureCount = cells.flat().filter(({ isSure, isCell }) => isSure && isCell).length;
  const corner = cellBox(lattice, columns[0] ?? 0, rows[0] ?? 0);
  const box = {
    ...corner,
    width: columns.length * corner.width,
    height: rows.length * corner.height,
  };
  return { cells, box, size: columns.length * rows.length, sureCount };
}

/**
 * Dimmed cells occur only in a finished game, which has an open cell. If no cell is open, those
 * that look dimmed are ordinary cells of a pale grey board.
 */
function resolveDimmedCells(cells: CellReading[][]): CellReading[][] {
  if (cells.flat().some(({ symbol, isSure }) => isSure && /\d/.test(symbol))) return cells;
  return cells.map((row) => row.map((cell) => ({ ...cell, ...cell.ifNotDimmed })));
}

function isInPicture({ x, y, width, height }: Box, picture: Picture): boolean {
  const [spareX, spareY] = [MAX_CROP * width, MAX_CROP * height];
  return (
    x > -spareX &&
    y > -spareY &&
    x + width < picture.width + spareX &&
    y + height < picture.height + spareY
  );
}
