// Collects what `games inspect` reports about a file.

import { createMinesweeper, loadMinesweeper, type MinesweeperView } from '@games/minesweeper-core';
import type { MinesweeperFile, PositionFile, RecordingFile } from '@games/minesweeper-core/formats';
import {
  type BoardStats,
  boardStats,
  type Guess,
  reviewGuesses,
} from '@games/minesweeper-core/solver';
import { layoutOf } from './board.ts';

/** The JSON that `inspect` prints. Whatever the file does not hold is `null`. */
export interface Facts extends Nullable<BoardStats> {
  kind: MinesweeperFile['kind'];
  format: MinesweeperFile['format'];
  player: string | null;
  program: string | null;
  width: number;
  height: number;
  mines: number;
  status: MinesweeperView['status'];
  timeMs: number | null;
  clicks: number | null;
  layout: string[] | null;
  guesses: Guess[] | null;
  warning: string | null;
}

type Nullable<Shape> = { [Key in keyof Shape]: Shape[Key] | null };

/** The facts that every file has, and `null` for the rest, in the order of the JSON's keys. */
function baseFacts(
  { kind, format }: MinesweeperFile,
  { width, height, mines, status }: Pick<Facts, 'width' | 'height' | 'mines' | 'status'>,
): Facts {
  return {
    kind,
    format,
    player: null,
    program: null,
    width,
    height,
    mines,
    status,
    timeMs: null,
    bbbv: null,
    bbbvSolved: null,
    openings: null,
    islands: null,
    zini: null,
    clicks: null,
    efficiency: null,
    bbbvPerSecond: null,
    layout: null,
    guesses: null,
    warning: null,
  };
}

export function factsOf(file: MinesweeperFile, withGuesses: boolean): Facts {
  if (file.kind === 'recording') return recordingFacts(file, withGuesses);
  if (file.kind === 'position') return positionFacts(file);
  const { layout } = file;
  const view = createMinesweeper({ layout }).view();
  return { ...baseFacts(file, view), ...boardStats({ layout }), layout };
}

function recordingFacts(file: RecordingFile, withGuesses: boolean): Facts {
  const { replay } = file;
  const game = loadMinesweeper(replay);
  const view = game.view();
  // An unfinished recording lasts longer than its last move. `meta` is free-form, so it is checked.
  const { player, program, warning, durationMs } = replay.meta;
  const hasDuration = view.status === 'playing' && Number.isSafeInteger(durationMs);
  const timeMs = Math.max(view.elapsedMs, hasDuration ? Number(durationMs) : 0);
  const layout = view.status === 'ready' && !game.config.layout ? null : layoutOf(game);
  return {
    ...baseFacts(file, view),
    ...(layout && boardStats({ ...view, layout, elapsedMs: timeMs })),
    player: textOrNull(player),
    program: textOrNull(program),
    timeMs,
    clicks: view.clicks,
    layout,
    guesses: withGuesses ? reviewGuesses(replay) : null,
    warning: textOrNull(warning),
  };
}

function positionFacts(file: PositionFile): Facts {
  const { rows, mines, layout } = file;
  const cells = rows.join('');
  const covered = cells.replace(/\d/g, '').length;
  const status = covered === cells.length ? 'ready' : covered === mines ? 'won' : 'playing';
  const height = rows.length;
  return {
    ...baseFacts(file, { width: cells.length / height, height, mines, status }),
    ...(layout && { ...boardStats({ layout, rows }), layout }),
  };
}

function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}
