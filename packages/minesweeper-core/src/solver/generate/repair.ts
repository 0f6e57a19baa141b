// Makes a dense layout solvable by local repair. Wherever logic gets stuck, mines are moved until
// one clue (an open cell with unknown neighbours) decides all its neighbours. That changes clues
// which earlier deductions used, so the caller repeats the pass until it moves nothing.

import type { Rng } from '@games/kernel';
import { CellState } from '../grid.ts';
import type { LogicPlayer } from './logic-player.ts';

/** With many clues, several places are repaired at once, so that the work stays linear. */
const CLUES_PER_REPAIR = 40;
/** How often to look for a cell that no clue touches, before any will do. */
const INTERIOR_DRAWS = 8;

interface Repair {
  readonly player: LogicPlayer;
  readonly rng: Rng;
  readonly pools: CellPools;
}

/** Plays the layout through, repairing it on the way. Returns whether it needed no repair. */
export function repairPass(player: LogicPlayer, rng: Rng): boolean {
  const { grid } = player;
  player.restart();
  player.useSimpleLogic();
  if (player.isSolved) return true;

  const repair = { player, rng, pools: new CellPools(player, rng) };
  while (!player.isSolved) {
    grid.dropSolvedClues();
    const clues = grid.clues.slice();
    if (clues.length === 0) openWall(repair);
    for (let tried = 0; tried < clues.length && !player.isSolved; tried += CLUES_PER_REPAIR) {
      if (!makeDecidable(repair, rng.pick(clues))) return false;
      player.useSingleNumbers();
    }
    player.useSimpleLogic();
  }
  return false;
}

/**
 * Makes the unknown cells around a clue all safe or all mines, and decides them. With too few
 * unknown cells left to swap with, it swaps with any cell and returns false: the pass must restart.
 */
function makeDecidable(repair: Repair, clue: number): boolean {
  const { player, rng } = repair;
  const { grid, layout } = player;
  const cells = grid.cellsAround(clue, grid.unknownAround[clue]);
  if (cells.length === 0) return true;
  const mines = cells.filter((cell) => layout[cell]);
  const safe = cells.filter((cell) => !layout[cell]);
  const canEmpty = grid.unknownCount - grid.minesLeft - safe.length >= mines.length;
  const canFill = grid.minesLeft - mines.length >= safe.length;
  if (!canEmpty && !canFill) {
    const [cell, partner] = [rng.pick(cells), rng.pick(player.mineCells)];
    [layout[cell], layout[partner]] = [layout[partner], layout[cell]];
    return false;
  }
  // Filling as often as these cells are mines keeps the density even across the board.
  const fill = canFill && (!canEmpty || rng.int(cells.length) < mines.length);

  for (const cell of fill ? safe : mines) {
    const partner = drawSwapPartner(repair, fill, cells);
    flip(repair, cell);
    flip(repair, partner);
  }
  grid.decideAround(clue, grid.unknownAround[clue], fill);
  return true;
}

/** When known mines wall off every unknown cell, moves one of those mines behind the wall. */
function openWall(repair: Repair): void {
  const { player, pools } = repair;
  const wallMine = pools.drawWallMine();
  const inside = pools.drawUnknown(false);
  flip(repair, wallMine);
  flip(repair, inside);
  player.open(wallMine);
}

/** Adds or removes a mine, and keeps the grid's counts of unknown mines in step. */
function flip({ player, pools }: Repair, cell: number): void {
  const { grid, layout } = player;
  const change = layout[cell] ? -1 : 1;
  layout[cell] += change;
  if (grid.known[cell] !== CellState.Unknown) return;
  pools.addUnknown(cell);
  grid.minesLeft += change;
  for (const neighbour of grid.cellsAround(cell)) {
    if (grid.known[neighbour] === CellState.Open) grid.need[neighbour] += change;
  }
}

/** An unknown mine or safe cell outside `others`; if possible, one that no clue touches. */
function drawSwapPartner(
  { player, pools }: Repair,
  isMine: boolean,
  others: readonly number[],
): number {
  for (let draws = 0; ; ) {
    const cell = pools.drawUnknown(isMine);
    if (others.includes(cell)) continue;
    if (!player.grid.touchesNumber(cell) || ++draws === INTERIOR_DRAWS) return cell;
  }
}

/**
 * Lists of the cells that a repair draws from, since searching the board for each draw would take
 * quadratic time. Callers only draw a kind of cell that they know to exist.
 */
class CellPools {
  readonly #player: LogicPlayer;
  readonly #rng: Rng;
  // Stale entries are removed lazily, when a draw picks them.
  readonly #unknownSafe: number[] = [];
  readonly #unknownMines: number[] = [];
  readonly #wallMines: number[] = [];
  /** How many of the grid's decided cells have been checked for wall mines. */
  #seen = 0;

  constructor(player: LogicPlayer, rng: Rng) {
    this.#player = player;
    this.#rng = rng;
    for (const cell of player.grid.cellsKnownAs(CellState.Unknown)) this.addUnknown(cell);
  }

  /** Call it whenever an unknown cell gains or loses its mine. */
  addUnknown(cell: number): void {
    (this.#player.layout[cell] ? this.#unknownMines : this.#unknownSafe).push(cell);
  }

  drawUnknown(isMine: boolean): number {
    const { grid, layout } = this.#player;
    return this.#draw(
      isMine ? this.#unknownMines : this.#unknownSafe,
      (cell) => grid.known[cell] === CellState.Unknown && layout[cell] === Number(isMine),
    );
  }

  /** A known mine beside an unknown cell. */
  drawWallMine(): number {
    const { known, unknownAround, history, decided } = this.#player.grid;
    const isWallMine = (cell: number): boolean =>
      known[cell] === CellState.Mine && unknownAround[cell] !== 0;
    for (; this.#seen < decided; this.#seen++) {
      if (isWallMine(history[this.#seen])) this.#wallMines.push(history[this.#seen]);
    }
    return this.#draw(this.#wallMines, isWallMine);
  }

  #draw(cells: number[], belongs: (cell: number) => boolean): number {
    for (;;) {
      const index = this.#rng.int(cells.length);
      if (belongs(cells[index])) return cells[index];
      cells[index] = cells[cells.length - 1];
      cells.pop();
    }
  }
}
