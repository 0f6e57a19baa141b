import type { Point } from '@games/kernel';
import { analyze } from './analyze.ts';
import { type Clue, type CluesByCell, Prover } from './explain-proof.ts';
import { type Board, COVERED, type Position, readPosition } from './position.ts';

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
  const { width } = board;
  const indexOf = ({ x, y }: Point): number => y * width + x;
  const cellAt = (index: number): Point => ({ x: index % width, y: Math.floor(index / width) });
  const rows = position.finalRows ?? position.rows;

  const analysis = analyze(position);
  const known = new Set(analysis.mines.filter(({ x, y }) => rows[y][x] === 'F').map(indexOf));
  const safe = analysis.safe.map(indexOf);
  const mines = analysis.mines.map(indexOf).filter((cell) => !known.has(cell));
  if (safe.length === 0 && mines.length === 0) return null;

  const clues = findClues(board, known);
  const cluesByCell = groupByCell(clues);
  const covered = board.numbers.filter((number) => number === COVERED).length - known.size;
  const isCountEnough = board.mines === known.size || board.mines - known.size === covered;
  const argument = bySingleNumber(clues) ??
    byPair(clues, cluesByCell) ??
    (isCountEnough ? undefined : byGroup(cluesByCell, safe, mines)) ?? {
      kind: 'mine-count',
      clues: isCountEnough ? [] : clues,
      safe,
      mines,
    };

  const numbers = argument.clues.map((clue) => clue.cell);
  const relevant =
    argument.kind === 'mine-count'
      ? known
      : new Set(numbers.flatMap((cell) => neighbours(board, cell)));
  return {
    kind: argument.kind,
    numbers: numbers.map(cellAt),
    knownMines: [...known].filter((cell) => relevant.has(cell)).map(cellAt),
    safe: argument.safe.map(cellAt),
    mines: argument.mines.map(cellAt),
  };
}

function neighbours({ width, height }: Board, cell: number): number[] {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const found: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (row !== y || column !== x) found.push(row * width + column);
    }
  }
  return found;
}

function findClues(board: Board, known: ReadonlySet<number>): Clue[] {
  const clues: Clue[] = [];
  board.numbers.forEach((number, cell) => {
    if (number === COVERED) return;
    const shut = neighbours(board, cell).filter((other) => board.numbers[other] === COVERED);
    const covered = shut.filter((other) => !known.has(other));
    const need = number - (shut.length - covered.length);
    if (covered.length > 0) clues.push({ cell, covered, need });
  });
  return clues;
}

function groupByCell(clues: readonly Clue[]): CluesByCell {
  const groups = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.covered) groups.set(cell, [...(groups.get(cell) ?? []), clue]);
  }
  return groups;
}

function bySingleNumber(clues: readonly Clue[]): Argument | undefined {
  const satisfied = clues.find(({ need }) => need === 0);
  if (satisfied) return { kind: 'single', clues: [satisfied], safe: satisfied.covered, mines: [] };
  const full = clues.find(({ need, covered }) => need === covered.length);
  return full && { kind: 'single', clues: [full], safe: [], mines: full.covered };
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
