import { nextBelow } from '@games/kernel';
import { type Board, countOf, isMine } from './board.ts';
import type { RandomBoard } from './types.ts';

const MOST_TOUCHED_WHEN_SPREAD = 2;

/** Puts a fixed layout's mines on a clear board, and returns how many there are. */
export function layMines(board: Board, layout: readonly string[]): number {
  let mines = 0;
  for (let y = 0; y < board.height; y++) {
    for (let x = layout[y].indexOf('*'); x >= 0; x = layout[y].indexOf('*', x + 1)) {
      board.addMine(board.indexOf(x, y));
      mines++;
    }
  }
  return mines;
}

/**
 * Shuffles the cells, and gives the mines the first that may hold one. The shuffle does not depend
 * on the first click, so one seed gives nearly the same board wherever that falls.
 */
export function drawMines(
  board: Board,
  stream: Int32Array,
  options: RandomBoard,
  firstClick: number,
): void {
  const order = board.listCells();
  const spread = options.placement === 'spread';
  const keepsClickFree = options.firstClick !== 'any';
  const keepsAroundFree = options.firstClick === 'opening';

  let left = options.mines;
  for (let drawn = 0; left > 0 && drawn < order.length; drawn++) {
    const pick = drawn + nextBelow(stream, 0, order.length - drawn);
    const index = order[pick];
    order[pick] = order[drawn];
    if (keepsClickFree && index === firstClick) continue;
    if (keepsAroundFree && board.areNeighbours(index, firstClick)) continue;
    if (spread && wouldCrowd(board, index)) continue;
    board.addMine(index);
    left--;
  }

  // Spread mines can hem each other in on a tiny board. Another shuffle soon fits them all.
  if (left > 0) {
    removeMines(board);
    drawMines(board, stream, options, firstClick);
  }
}

function wouldCrowd({ cells, around }: Board, index: number): boolean {
  if (countOf(cells[index]) > MOST_TOUCHED_WHEN_SPREAD) return true;
  for (let side = 0; side < around.length; side++) {
    const neighbour = cells[index + around[side]];
    if (isMine(neighbour) && countOf(neighbour) === MOST_TOUCHED_WHEN_SPREAD) return true;
  }
  return false;
}

function removeMines(board: Board): void {
  for (let index = 0; index < board.cells.length; index++) {
    if (isMine(board.cells[index])) board.removeMine(index);
  }
}
