// Hints. It takes the cells that `analyze` proves, and looks for the simplest argument for one of
// them: one number, then a pair, then the smallest group of numbers, then the mine total.

import { type Point, readInteger, readRecord } from '@games/kernel';
import { analyze } from '../analyze.ts';
import { Grid } from '../grid.ts';
import { sizeOf } from '../neighbours.ts';
import { type ParsedPosition, type Position, readPosition } from '../position.ts';
import { type Clue, type CluesByCell, Prover } from './proof.ts';

export interface Deduction {
  /**
   * - `single`: one number has all its mines, or needs all its covered neighbours.
   * - `subset`: the first number's covered cells all touch the second, which decides its others.
   * - `overlap`: the second number needs more than the cells shared with the first can hold.
   * - `group`: every way of satisfying these numbers agrees.
   * - `mine-count`: the same, once the board's total is taken into account.
   */
  kind: 'single' | 'subset' | 'overlap' | 'group' | 'mine-count';
  /** The open cells that the argument uses. */
  numbers: Point[];
  /** Flags that it takes as mines. Each is provably one. */
  knownMines: Point[];
  safe: Point[];
  mines: Point[];
}

interface Argument {
  kind: Deduction['kind'];
  clues: readonly Clue[];
  safe: readonly number[];
  mines: readonly number[];
}

/** Whether an argument that decides these cells is the one looked for. */
type Wanted = (cells: readonly number[]) => boolean;

/**
 * The simplest argument that shows a safe cell or an unflagged mine; `null` if it takes a guess.
 * A flag counts only where the numbers prove it.
 */
export function explain(position: Position): Deduction | null {
  return findDeduction(position, readPosition(position));
}

/** The simplest argument that decides one cell; `null` if it is open, undecided or rightly flagged. */
export function explainCell(position: Position, cell: Point): Deduction | null {
  const board = readPosition(position);
  const given = readRecord('cell', cell, ['x', 'y']);
  const x = readInteger('cell.x', given.x, 0, board.width - 1);
  const y = readInteger('cell.y', given.y, 0, board.height - 1);
  return findDeduction(position, board, { x, y });
}

function findDeduction(position: Position, board: ParsedPosition, about?: Point): Deduction | null {
  const analysis = analyze(position);
  const rows = position.finalRows ?? position.rows;
  const flags = position.livesLeft === undefined ? 'F' : 'FX';
  const isFlagged = ({ x, y }: Point): boolean => flags.includes(rows[y][x]);
  // What the player knows: the numbers, and the flags that they prove.
  const grid = new Grid(board.width, board.height, board.mines);
  const indexOf = ({ x, y }: Point): number => grid.cellAt(x, y);
  const known = analysis.mines.filter(isFlagged).map(indexOf);
  const safe = analysis.safe.map(indexOf);
  const mines = analysis.mines.filter((cell) => !isFlagged(cell)).map(indexOf);
  const wanted: Wanted = (cells) => (about ? cells.includes(indexOf(about)) : cells.length > 0);
  if (!wanted(safe) && !wanted(mines)) return null;

  grid.openAll(board);
  for (const cell of known) grid.decide(cell, true);
  grid.dropSolvedClues();
  const argument = bySingleNumber(grid, wanted) ?? bySeveralNumbers(grid, safe, mines, wanted);
  const numbers = argument.clues.map((clue) => clue.cell);
  const beside = new Set(numbers.flatMap((cell) => grid.cellsAround(cell)));
  const knownMines = known.filter((cell) => argument.kind === 'mine-count' || beside.has(cell));
  const locate = (cell: number): Point => grid.locate(cell);
  return {
    kind: argument.kind,
    numbers: numbers.map(locate),
    knownMines: knownMines.map(locate),
    safe: argument.safe.map(locate),
    mines: argument.mines.map(locate),
  };
}

function clueAt(grid: Grid, cell: number): Clue {
  return { cell, covered: grid.cellsAround(cell, grid.unknownAround[cell]), need: grid.need[cell] };
}

function bySingleNumber(grid: Grid, wanted: Wanted): Argument | undefined {
  const { clues, need, unknownAround } = grid;
  const isWanted = (clue: number): boolean => wanted(clueAt(grid, clue).covered);
  const cell =
    clues.find((clue) => need[clue] === 0 && isWanted(clue)) ??
    clues.find((clue) => need[clue] === sizeOf(unknownAround[clue]) && isWanted(clue));
  if (cell === undefined) return undefined;
  const clue = clueAt(grid, cell);
  const [safe, mines] = clue.need === 0 ? [clue.covered, []] : [[], clue.covered];
  return { kind: 'single', clues: [clue], safe, mines };
}

function bySeveralNumbers(
  grid: Grid,
  safe: readonly number[],
  mines: readonly number[],
  wanted: Wanted,
): Argument {
  const { minesLeft, unknownCount } = grid;
  const clues = grid.clues.map((cell) => clueAt(grid, cell));
  const cluesByCell = groupByCell(clues);
  const pair = byPair(clues, cluesByCell, wanted);
  if (pair) return pair;
  const isCountEnough = minesLeft === 0 || minesLeft === unknownCount;
  if (isCountEnough) return { kind: 'mine-count', clues: [], safe, mines };
  return byGroup(cluesByCell, safe, mines, wanted) ?? { kind: 'mine-count', clues, safe, mines };
}

function groupByCell(clues: readonly Clue[]): CluesByCell {
  const groups = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.covered) groups.set(cell, [...(groups.get(cell) ?? []), clue]);
  }
  return groups;
}

function byPair(
  clues: readonly Clue[],
  cluesByCell: CluesByCell,
  wanted: Wanted,
): Argument | undefined {
  let overlap: Argument | undefined;
  for (const first of clues) {
    for (const second of new Set(first.covered.flatMap((cell) => cluesByCell.get(cell) ?? []))) {
      const firstOwn = first.covered.filter((cell) => !second.covered.includes(cell));
      const secondOwn = second.covered.filter((cell) => !first.covered.includes(cell));
      const surplus = second.need - first.need;
      const pair = [first, second];
      if (secondOwn.length === 0 || !(wanted(secondOwn) || wanted(firstOwn))) continue;
      if (firstOwn.length === 0 && surplus === 0) {
        return { kind: 'subset', clues: pair, safe: secondOwn, mines: [] };
      }
      if (surplus !== secondOwn.length) continue;
      if (firstOwn.length === 0) return { kind: 'subset', clues: pair, safe: [], mines: secondOwn };
      overlap ??= { kind: 'overlap', clues: pair, safe: firstOwn, mines: secondOwn };
    }
  }
  return overlap;
}

function byGroup(
  cluesByCell: CluesByCell,
  safe: readonly number[],
  mines: readonly number[],
  wanted: Wanted,
): Argument | undefined {
  const prover = new Prover(cluesByCell);
  const isMine = new Set(mines);
  let shortest: { proof: Clue[]; target: number } | undefined;
  for (const target of [...safe, ...mines]) {
    if (prover.isSpent) break;
    if (!wanted([target])) continue;
    const proof = cluesByCell.has(target) && prover.findProof(target, isMine.has(target));
    if (proof && proof.length < (shortest?.proof.length ?? Infinity)) shortest = { proof, target };
  }
  if (!shortest) return undefined;

  const { proof, target } = shortest;
  const touched = new Set(proof.flatMap((clue) => clue.covered));
  const follows = (cell: number): boolean =>
    cell === target || (touched.has(cell) && prover.proves(proof, cell, isMine.has(cell)));
  return { kind: 'group', clues: proof, safe: safe.filter(follows), mines: mines.filter(follows) };
}
