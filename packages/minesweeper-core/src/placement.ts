import { nextBelow } from '@games/kernel';
import { type Board, countOf, isMine } from './board.ts';
import type { RandomBoard } from './types.ts';

/** How far from the first click no mine may lie. */
const PROTECTED_REACH = { any: -1, safe: 0, opening: 1 };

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
  firstX: number,
  firstY: number,
): void {
  const { width, scratch: order } = board;
  const reach = PROTECTED_REACH[options.firstClick];
  const spread = options.placement === 'spread';
  for (let cell = 0; cell < order.length; cell++) order[cell] = cell;

  let left = options.mines;
  for (let drawn = 0; left > 0 && drawn < order.length; drawn++) {
    const pick = drawn + nextBelow(stream, 0, order.length - drawn);
    const x = order[pick] % width;
    const y = Math.floor(order[pick] / width);
    order[pick] = order[drawn];
    if (Math.abs(x - firstX) <= reach && Math.abs(y - firstY) <= reach) continue;
    const index = board.indexOf(x, y);
    if (spread && wouldCrowd(board, index)) continue;
    board.addMine(index);
    left--;
  }

  // Spread mines can hem each other in on a tiny board. Another shuffle soon fits them all.
  if (left > 0) {
    removeMines(board);
    drawMines(board, stream, options, firstX, firstY);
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
