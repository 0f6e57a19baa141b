// Builds what a player sees of a state, as a view and as text.

import { isOver } from '@games/kernel';
import type { State } from '../state/state.ts';
import type { MinesweeperView } from '../types.ts';
import { ONCE_LOST, ONCE_WON, type RowWriter, WHILE_PLAYING } from './rows.ts';

export function blankView(): MinesweeperView {
  return {
    status: 'ready',
    width: 0,
    height: 0,
    mines: 0,
    minesLeft: 0,
    revealed: 0,
    clicks: 0,
    elapsedMs: 0,
    rows: [],
  };
}

/** Writes what a player may see, and nothing else, into `view`. */
export function fillView(
  view: MinesweeperView,
  state: State,
  elapsedMs: number,
  writer: RowWriter,
): MinesweeperView {
  const { status, board, mines } = state;
  view.status = status;
  view.width = board.width;
  view.height = board.height;
  view.mines = mines;
  view.minesLeft = status === 'won' ? 0 : mines - state.flags;
  if (state.config.lives) view.livesLeft = state.livesLeft;
  else if (view.livesLeft !== undefined) delete view.livesLeft;
  view.revealed = state.revealed;
  view.clicks = state.clicks;
  view.elapsedMs = elapsedMs;
  if (isOver(status)) {
    view.finalRows = writer.write(WHILE_PLAYING, view.finalRows);
    writer.write(status === 'won' ? ONCE_WON : ONCE_LOST, view.rows);
  } else {
    if (view.finalRows) delete view.finalRows;
    writer.write(WHILE_PLAYING, view.rows);
  }
  return view;
}

export function formatView(view: MinesweeperView): string {
  const { status, minesLeft, mines, revealed, rows } = view;
  const lives = view.livesLeft === undefined ? '' : `, lives: ${view.livesLeft}`;
  return `${rows.join('\n')}\n${status}: ${revealed} opened, ${minesLeft} of ${mines} mines left${lives}`;
}
