// On a dense board almost no layout can be solved, so drawing another is hopeless. Instead, wherever
// logic gets stuck, mines are moved until one number decides its neighbours. That changes numbers
// which earlier deductions used, so the board is played again until a pass moves nothing.

import type { Rng } from '@games/kernel';
import { Known } from './grid.ts';
import { Pools } from './no-guess-pools.ts';
import type { Trial } from './no-guess-trial.ts';

/** A long front is loosened in several places at once, so that the work stays linear. */
const CLUES_FOR_EACH_REPAIR = 40;
/** How often to look for a cell that no number touches, before any will do. */
const CHOOSY_DRAWS = 8;

interface Repair {
  readonly trial: Trial;
  readonly rng: Rng;
  readonly pools: Pools;
}

/** Plays the layout through, mending it on the way. Returns whether it needed no mending. */
export function repairPass(trial: Trial, rng: Rng): boolean {
  const { grid } = trial;
  trial.restart();
  trial.useSimpleLogic();
  if (trial.isSolved) return true;

  const repair = { trial, rng, pools: new Pools(trial, rng) };
  while (!trial.isSolved) {
    grid.dropSpentClues();
    const clues = grid.clues.slice();
    if (clues.length === 0) breachWall(repair);
    for (let tried = 0; tried < clues.length && !trial.isSolved; tried += CLUES_FOR_EACH_REPAIR) {
      if (!settle(repair, rng.pick(clues))) return false;
      trial.useSingleNumbers();
    }
    trial.useSimpleLogic();
  }
  return false;
}

/**
 * Makes the unknown cells around a number all safe or all mines, and decides them. With too few
 * unknown cells left to trade with, it trades with any cell and returns false: the pass is spoilt.
 */
function settle(repair: Repair, clue: number): boolean {
  const { trial, rng } = repair;
  const { grid, layout } = trial;
  const cells = grid.cellsAround(clue, grid.unknownAround[clue]);
  if (cells.length === 0) return true;
  const mines = cells.filter((cell) => layout[cell]);
  const safe = cells.filter((cell) => !layout[cell]);
  const canEmpty = grid.unknownCount - grid.minesLeft - safe.length >= mines.length;
  const canFill = grid.minesLeft - mines.length >= safe.length;
  if (!canEmpty && !canFill) {
    const [cell, partner] = [rng.pick(cells), rng.pick(trial.sites)];
    [layout[cell], layout[partner]] = [layout[partner], layout[cell]];
    return false;
  }
  // Filling as often as these cells are mines keeps the density even across the board.
  const fill = canFill && (!canEmpty || rng.int(cells.length) < mines.length);

  for (const cell of fill ? safe : mines) {
    const partner = drawRemote(repair, fill, cells);
    flip(repair, cell);
    flip(repair, partner);
  }
  grid.decideAround(clue, grid.unknownAround[clue], fill);
  return true;
}

/** Opens a way through the known mines that shut in every unknown cell. */
function breachWall(repair: Repair): void {
  const { trial, pools } = repair;
  const brick = pools.drawBrick();
  const room = pools.drawUnknown(false);
  flip(repair, brick);
  flip(repair, room);
  trial.open(brick);
}

/** Adds or removes a mine, and keeps the grid's counts of unknown mines in step. */
function flip({ trial, pools }: Repair, cell: number): void {
  const { grid, layout } = trial;
  const change = layout[cell] ? -1 : 1;
  layout[cell] += change;
  if (grid.known[cell] !== Known.Nothing) return;
  pools.addUnknown(cell);
  grid.minesLeft += change;
  for (const neighbour of grid.cellsAround(cell)) {
    if (grid.known[neighbour] === Known.Open) grid.need[neighbour] += change;
  }
}

/** An unknown mine or safe cell that is none of `others`; if possible, one that no number touches. */
function drawRemote({ trial, pools }: Repair, isMine: boolean, others: readonly number[]): number {
  for (let draws = 0; ; ) {
    const cell = pools.drawUnknown(isMine);
    if (others.includes(cell)) continue;
    if (!trial.grid.touchesNumber(cell) || ++draws === CHOOSY_DRAWS) return cell;
  }
}
