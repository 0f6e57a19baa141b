// The client of a Minesweeper round. It cannot know what a cell hides, so it predicts only marks,
// and keeps a cell pressed until the host has answered.

import type { Mark, MinesweeperCommand, MinesweeperView, Point } from '@games/minesweeper-core';
import { decodeJson, encodeJson, ProtocolError } from '../protocol.ts';
import {
  type ClientState,
  MOVES_PER_MESSAGE,
  type Move,
  patchState,
  type Standing,
  updateSchema,
} from './messages.ts';
import { cellAt, setCell } from './rows.ts';
import type { MinesweeperSettings } from './settings.ts';

export interface MinesweeperRoundView {
  readonly settings: MinesweeperSettings;
  readonly phase: 'countdown' | 'playing' | 'over';
  /** The cell that opens by itself when the countdown ends. */
  readonly start: Point;
  /** By the host's clock: when the countdown ends, and when the round does at the latest. */
  readonly startsAtMs: number;
  readonly endsAtMs: number;
  /** When this seat times out, unless a move is made first. A spectator has `null`. */
  readonly idleAtMs: number | null;
  /** This client's board, with its own latest marks. A race's spectator sees it covered. */
  readonly board: MinesweeperView;
  /** The covered cells that wait for the host's answer. */
  readonly pressed: readonly Point[];
  /** Whether this client has a seat that is still playing. */
  readonly canPlay: boolean;
  /** By seat. */
  readonly standings: readonly Standing[];
  /** By seat. In a race they are all `null`. */
  readonly cursors: readonly (Point | null)[];
  /** In co-op, `openers[y][x]` is the digit of the seat that opened the cell, or `-`. */
  readonly openers: readonly string[];
}

export interface MinesweeperClient {
  /** Set by the host's first message, and replaced at every change. */
  readonly view: MinesweeperRoundView | undefined;
  /** Whether a move still waits for its answer. */
  readonly isWaiting: boolean;
  /** Throws a `ProtocolError` for bytes that no host sends. */
  receive(bytes: Uint8Array): void;
  /** Sends commands in order, and does nothing unless `view.canPlay`. `at` is ignored. */
  play(commands: readonly MinesweeperCommand[]): void;
  /** Shows the others of a co-op round where this player points. */
  point(cell: Point): void;
}

export interface MinesweeperClientOptions {
  /** Left out for a spectator. */
  readonly seat?: number;
  /** Whether a `flag` with no `to` cycles through `?`, as it does unless this is `false`. */
  readonly questionMarks?: boolean;
  send(bytes: Uint8Array): void;
}

const SYMBOLS: Readonly<Record<Mark, string>> = { none: '#', flag: 'F', question: '?' };

export function createMinesweeperClient(options: MinesweeperClientOptions): MinesweeperClient {
  const { seat, questionMarks = true, send } = options;
  let state: ClientState | undefined;
  let view: MinesweeperRoundView | undefined;
  let pending: { readonly id: number; readonly moves: Move[] }[] = [];
  let lastId = 0;

  function refresh(): void {
    if (!state) return;
    const { counters, rows, finalRows, answered: _, ...round } = state;
    const { width, height, mines } = round.settings;
    const board = { ...counters, width, height, mines, rows: [...rows] };
    const canPlay = round.phase === 'playing' && round.standings[seat ?? -1]?.status === 'playing';
    const pressed: Point[] = [];
    for (const { moves } of canPlay ? pending : []) {
      for (const move of moves) predict(board, pressed, move);
    }
    view = {
      ...round,
      board: finalRows.length > 0 ? { ...board, finalRows } : board,
      pressed,
      canPlay,
    };
  }

  function nextMark(symbol: string): Mark {
    if (symbol === '#') return 'flag';
    return symbol === 'F' && questionMarks ? 'question' : 'none';
  }

  return {
    get view() {
      return view;
    },
    get isWaiting() {
      return pending.length > 0;
    },
    receive(bytes) {
      state = patchState(state, decodeJson(updateSchema, bytes));
      if (!state) throw new ProtocolError('bad-message', 'the first message lacks a field');
      const { answered } = state;
      pending = pending.filter(({ id }) => id > answered);
      refresh();
    },
    play(commands) {
      if (!view?.canPlay) return;
      const rows = [...view.board.rows];
      const onBoard = commands.filter((command) => cellAt(rows, command));
      const moves = onBoard.map(({ type, x, y, to }): Move => {
        if (type !== 'flag') return { type, x, y };
        const mark = to ?? nextMark(cellAt(rows, { x, y }));
        setCell(rows, { x, y }, SYMBOLS[mark]);
        return { type, x, y, to: mark };
      });
      while (moves.length > 0) {
        const message = { id: ++lastId, moves: moves.splice(0, MOVES_PER_MESSAGE) };
        pending.push(message);
        send(encodeJson({ type: 'moves', ...message }));
      }
      refresh();
    },
    point({ x, y }) {
      if (!view?.canPlay || view.settings.mode !== 'coop' || !cellAt(view.board.rows, { x, y }))
        return;
      send(encodeJson({ type: 'cursor', x, y }));
    },
  };
}

/** Applies to `board` and `pressed` what is certain of a move that has no answer yet. */
function predict(board: MinesweeperView, pressed: Point[], move: Move): void {
  const symbolAt = ({ x, y }: Point): string =>
    pressed.some((cell) => cell.x === x && cell.y === y) ? '' : cellAt(board.rows, { x, y });
  const isClosed = (cell: Point): boolean => /[#?]/.test(symbolAt(cell));
  const { x, y } = move;
  const symbol = symbolAt(move);
  if (move.type === 'flag') {
    if (!/[#F?]/.test(symbol)) return;
    setCell(board.rows, move, SYMBOLS[move.to]);
    board.minesLeft += Number(symbol === 'F') - Number(move.to === 'flag');
  } else if (move.type === 'reveal') {
    if (isClosed(move)) pressed.push({ x, y });
  } else {
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));
    const flags = around.filter((cell) => /[FX]/.test(symbolAt(cell))).length;
    if (symbol === String(flags)) pressed.push(...around.filter(isClosed));
  }
}
