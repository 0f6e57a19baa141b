import { STREAM_WORDS, seedStream } from '@games/kernel';
import { Board } from './board.ts';
import { sizeOf } from './options.ts';
import { layMines } from './placement.ts';
import type { MinesweeperConfig, MinesweeperStatus } from './types.ts';

/** Everything that a game is at one moment. */
export interface State {
  /** Its seed is not used: `stream` stands for it. */
  config: MinesweeperConfig;
  readonly board: Board;
  /** Shuffles the cells at the first reveal. */
  readonly stream: Int32Array;
  status: MinesweeperStatus;
  mines: number;
  flags: number;
  revealed: number;
  clicks: number;
}

/** A state to be filled by `resetState` or `copyState`. */
export function allocateState(config: MinesweeperConfig, twin?: Board): State {
  const { width, height } = sizeOf(config);
  return {
    config,
    board: new Board(width, height, twin),
    stream: new Int32Array(STREAM_WORDS),
    status: 'ready',
    mines: 0,
    flags: 0,
    revealed: 0,
    clicks: 0,
  };
}

export function resetState(state: State, seed: string): void {
  const { config, board } = state;
  board.clear();
  seedStream(state.stream, 0, seed, 'map');
  state.status = 'ready';
  state.mines = config.layout ? layMines(board, config.layout) : config.mines;
  state.flags = 0;
  state.revealed = 0;
  state.clicks = 0;
}

export function copyState(target: State, source: State): void {
  target.config = source.config;
  target.board.cells.set(source.board.cells);
  target.stream.set(source.stream);
  target.status = source.status;
  target.mines = source.mines;
  target.flags = source.flags;
  target.revealed = source.revealed;
  target.clicks = source.clicks;
}
