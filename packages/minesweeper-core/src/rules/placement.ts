// Places the mines at the first reveal, by a partial Fisher–Yates shuffle of the cells.
// It takes the game's random stream, the options and the clicked cell, and fills in the board.

import { nextBelow } from '@games/kernel';
import { type Board, countOf, isMine } from '../state/board.ts';
import type { RandomBoard } from '../types.ts';

/** With `placement: 'spread'`, how many other mines a mine may touch. */
const MAX_ADJACENT_MINES = 2;

/**
 * Mines go on the first shuffled cells that may hold one. The shuffle does not depend on the first
 * click, so one seed gives nearly the same board wherever that falls.
 */
export function drawMines(
  board: Board,
  stream: Int32Array,
  options: RandomBoard,
  firstClick: number,
): void {
  // The cell at place `i` of the shuffle is number `i + moved[i]`, which saves listing them all.
  const moved = board.scratch.fill(0);
  const spread = options.placement === 'spread';
  const keepsClickFree = options.firstClick !== 'any';
  const keepsAroundFree = options.firstClick === 'opening';

  let left = options.mines;
  for (let drawn = 0; left > 0 && drawn < moved.length; drawn++) {
    const pick = drawn + nextBelow(stream, 0, moved.length - drawn);
    const index = board.indexOfNth(pick + moved[pick]);
    moved[pick] = drawn + moved[drawn] - pick;
    if (keepsClickFree && index === firstClick) continue;
    if (keepsAroundFree && board.areNeighbours(index, firstClick)) continue;
    if (spread && wouldCrowd(board, index)) continue;
    board.addMine(index);
    left--;
  }

  // On a tiny board, spread mines can leave no legal cell for the rest. Start again.
  if (left > 0) {
    removeMines(board);
    drawMines(board, stream, options, firstClick);
  }
}

function wouldCrowd({ cells, around }: Board, index: number): boolean {
  if (countOf(cells[index]) > MAX_ADJACENT_MINES) return true;
  for (let side = 0; side < around.length; side++) {
    const neighbour = cells[index + around[side]];
    if (isMine(neighbour) && countOf(neighbour) === MAX_ADJACENT_MINES) return true;
  }
  return false;
}

function removeMines(board: Board): void {
  for (let index = 0; index < board.cells.length; index++) {
    if (isMine(board.cells[index])) board.removeMine(index);
  }
}
