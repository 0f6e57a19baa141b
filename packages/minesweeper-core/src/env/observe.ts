// Encodes a board as one-hot planes: one for each count of an open cell, and one for covered cells.
// The action that reveals a cell is `y * width + x`, and the mask has a 1 for each covered cell
// that is not known to be a mine.

import { type Board, countOf } from '../state/board.ts';
import type { MinesweeperCommand, MinesweeperView } from '../types.ts';

export const PLANES: readonly string[] = Object.freeze([...'012345678', 'covered']);
const COVERED = 9;

export function observeCoveredBoard(observation: Uint8Array, mask: Uint8Array): void {
  observation.fill(0).fill(1, COVERED * mask.length);
  mask.fill(1);
}

/**
 * Adds the `opened` cells that a reveal of `tile` opened: that one, and the neighbours of the zeros
 * that the rules leave in the board's scratch space. No other cell is read, so no mine can show.
 */
export function observeOpened(
  board: Board,
  tile: number,
  opened: number,
  observation: Uint8Array,
  mask: Uint8Array,
): void {
  if (opened === 0) return;
  const { width, height } = board;
  let left = opened - observeCell(board, tile % width, (tile / width) | 0, observation, mask);
  for (let next = 0; left > 0 && next < opened; next++) {
    const column = board.xOf(board.scratch[next]);
    const row = board.yOf(board.scratch[next]);
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
      for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
        left -= observeCell(board, x, y, observation, mask);
      }
    }
  }
}

/** Adds an open cell. Returns 1 if it is new, and otherwise 0. */
function observeCell(
  board: Board,
  x: number,
  y: number,
  observation: Uint8Array,
  mask: Uint8Array,
): number {
  const tile = y * board.width + x;
  if (mask[tile] === 0) return 0;
  observation[countOf(board.cells[board.indexOf(x, y)]) * board.area + tile] = 1;
  observation[COVERED * board.area + tile] = 0;
  mask[tile] = 0;
  return 1;
}

export function observeView(view: MinesweeperView): { observation: Uint8Array; mask: Uint8Array } {
  const symbols = (view.finalRows ?? view.rows).join('');
  const area = symbols.length;
  const observation = new Uint8Array(PLANES.length * area);
  const mask = new Uint8Array(area);
  // On a shared board, other players put flags, and they can be wrong.
  const choices = /[#?]/.test(symbols) ? '#?' : 'F';
  for (let tile = 0; tile < area; tile++) {
    const count = PLANES.indexOf(symbols[tile]);
    observation[(count < 0 ? COVERED : count) * area + tile] = 1;
    mask[tile] = Number(choices.includes(symbols[tile]));
  }
  return { observation, mask };
}

export function toReveal(action: number, width: number): MinesweeperCommand {
  return { type: 'reveal', x: action % width, y: Math.floor(action / width) };
}
