// A game's state: how it is allocated, reset, copied and digested.

import { Digest, STREAM_WORDS, seedStream } from '@games/kernel';
import { FIRST_CLICKS, PLACEMENTS, sizeOf } from '../setup/options.ts';
import type { MinesweeperConfig, MinesweeperStatus } from '../types.ts';
import { Board, coverOf, hasExploded, isMine } from './board.ts';

/** Everything that a game is at one moment. */
export interface State {
  /** Its `seed` may be out of date after a reset. The rules read `stream` instead. */
  config: MinesweeperConfig;
  readonly board: Board;
  /** Shuffles the cells at the first reveal. */
  readonly stream: Int32Array;
  status: MinesweeperStatus;
  mines: number;
  /** The mines that cost a life count too. */
  flags: number;
  livesLeft: number;
  revealed: number;
  clicks: number;
}

/** A state to be filled by `resetState` or `copyState`. */
export function allocateState(config: MinesweeperConfig, original?: Board): State {
  const { width, height } = sizeOf(config);
  return {
    config,
    board: new Board(width, height, original),
    stream: new Int32Array(STREAM_WORDS),
    status: 'ready',
    mines: 0,
    flags: 0,
    livesLeft: 0,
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
  state.livesLeft = config.lives ?? 1;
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
  target.livesLeft = source.livesLeft;
  target.revealed = source.revealed;
  target.clicks = source.clicks;
}

/** Puts a fixed layout's mines on a clear board, and returns how many there are. */
function layMines(board: Board, layout: readonly string[]): number {
  let mines = 0;
  for (let y = 0; y < board.height; y++) {
    for (let x = layout[y].indexOf('*'); x >= 0; x = layout[y].indexOf('*', x + 1)) {
      board.addMine(board.indexOf(x, y));
      mines++;
    }
  }
  return mines;
}

const STATUSES = ['ready', 'playing', 'won', 'lost'];

/** Rules version 1. Stored replays depend on these fields and their order. */
export function digestOf({ config, board, stream, status, mines, clicks }: State): string {
  const digest = new Digest()
    .add(board.width)
    .add(board.height)
    .add(mines)
    .add(Number(config.questionMarks))
    .add(STATUSES.indexOf(status))
    .add(clicks);
  if (config.lives) digest.add(config.lives);
  if (!config.layout) {
    digest.add(FIRST_CLICKS.indexOf(config.firstClick)).add(PLACEMENTS.indexOf(config.placement));
    for (const word of stream) digest.add(word);
  }
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const cell = board.cells[board.indexOf(x, y)];
      digest.add(coverOf(cell) + (isMine(cell) ? 4 : 0) + (hasExploded(cell) ? 8 : 0));
    }
  }
  return digest.toString();
}
