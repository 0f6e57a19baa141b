import type { Point } from '@games/kernel';
import { analyze } from './analyze.ts';
import { sizeOf } from './around.ts';
import { type Clue, type CluesByCell, Prover } from './explain-proof.ts';
import { Grid } from './grid.ts';
import { type Position, readPosition } from './position.ts';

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

/**
 * The simplest argument that shows a safe cell or an unflagged mine; `null` if it takes a guess.
 * A flag counts only where the numbers prove it.
 */
export function explain(position: Position): Deduction | null {
  const board = readPosition(position);
  const analysis = analyze(position);
  const rows = position.finalRows ?? position.rows;
  const isFlagged = ({ x, y }: Point): boolean => rows[y][x] === 'F';
  // What the player knows: the numbers, and the flags that they prove.
  const grid = new Grid(board.width, board.height, board.mines);
  const indexOf = ({ x, y }: Point): number => grid.cellAt(x, y);
  const known = analysis.mines.filter(isFlagged).map(indexOf);
  const safe = analysis.safe.map(indexOf);
  const mines = analysis.mines.filter((cell) => !isFlagged(cell)).map(indexOf);
  if (safe.length === 0 && mines.length === 0) return null;

  grid.openAll(board);
  for (const cell of known) grid.decide(cell, true);
  grid.dropSpentClues();
  const argument = bySingleNumber(grid) ?? bySeveralNumbers(grid, safe, mines);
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

function bySingleNumber(grid: Grid): Argument | undefined {
  const { clues, need, unknownAround } = grid;
  const cell =
    clues.find((clue) => need[clue] === 0) ??
    clues.find((clue) => need[clue] === sizeOf(unknownAround[clue]));
  if (cell === undefined) return undefined;
  const clue = clueAt(grid, cell);
  const [safe, mines] = clue.need === 0 ? [clue.covered, []] : [[], clue.covered];
  return { kind: 'single', clues: [clue], safe, mines };
}

function bySeveralNumbers(grid: Grid, safe: readonly number[], mines: readonly number[]): Argument {
  const { minesLeft, unknownCount } = grid;
  const clues = grid.clues.map((cell) => clueAt(grid, cell));
  const cluesByCell = groupByCell(clues);
  const pair = byPair(clues, cluesByCell);
  if (pair) return pair;
  const isCountEnough = minesLeft === 0 || minesLeft === unknownCount;
  if (isCountEnough) return { kind: 'mine-count', clues: [], safe, mines };
  return byGroup(cluesByCell, safe, mines) ?? { kind: 'mine-count', clues, safe, mines };
}

function groupByCell(clues: readonly Clue[]): CluesByCell {
  const groups = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.covered) groups.set(cell, [...(groups.get(cell) ?? []), clue]);
  }
  return groups;
}

function byPair(clues: readonly Clue[], cluesByCell: CluesByCell): Argument | undefined {
  let overlap: Argument | undefined;
  for (const first of clues) {
    for (const second of new Set(first.covered.flatMap((cell) => cluesByCell.get(cell) ?? []))) {
      const firstOwn = first.covered.filter((cell) => !second.covered.includes(cell));
      const secondOwn = second.covered.filter((cell) => !first.covered.includes(cell));
      const surplus = second.need - first.need;
      const pair = [first, second];
      if (secondOwn.length === 0) continue;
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
): Argument | undefined {
  const prover = new Prover(cluesByCell);
  const isMine = new Set(mines);
  let shortest: { proof: Clue[]; target: number } | undefined;
  for (const target of [...safe, ...mines]) {
    if (prover.isSpent) break;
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
