// Turns a recording's mouse events into a replay, by playing them on this engine.

import { type GameError, isOver, quote } from '@games/kernel';
import { createMinesweeper } from '../../game/game.ts';
import type { MinesweeperGame } from '../../types.ts';
import type { Cursor } from '../cursor.ts';
import { sizeOfRows } from '../layout.ts';
import type { FileFormat, RecordingFile } from '../types.ts';
import { Input, Mouse } from './mouse.ts';

/** In pixels, for formats that do not store it. */
export const DEFAULT_CELL_SIZE = 16;

const MAX_NAME_LENGTH = 255;

export interface PlaybackOptions {
  layout: readonly string[];
  questionMarks: boolean;
  /** In pixels. */
  cellSize: number;
}

/** What a file says about its game, besides the board and the moves. */
export interface RecordingInfo {
  player?: string;
  program?: string;
  result?: 'won' | 'lost';
}

/** A format's reader passes each mouse event to `input`, and then calls `finish`. */
export class Playback {
  readonly game: MinesweeperGame;
  readonly #mouse: Mouse;
  readonly #cellSize: number;
  /** Added to every time, so that a file whose times start below 0 starts at 0. */
  #offsetMs: number | undefined;
  #nowMs = 0;
  #isOver = false;
  #startMs: number | undefined;

  constructor({ layout, questionMarks, cellSize }: PlaybackOptions) {
    // A fixed board needs no seed, but a random one would give another replay on each reading.
    this.game = createMinesweeper({ layout, questionMarks, seed: 'recording' });
    this.#cellSize = cellSize;
    this.#mouse = new Mouse(sizeOfRows(layout), questionMarks, (command) => {
      command.at = this.#nowMs;
      const result = this.game.command(command);
      if (this.game.status !== 'ready') this.#startMs ??= this.#nowMs;
      this.#isOver = isOver(this.game.status);
      return result.ok ? result.events : [];
    });
  }

  /** `x` and `y` are pixels from the board's top left corner. */
  input(input: Input, x: number, y: number, timeMs: number): void {
    if (this.#isOver) return;
    this.#offsetMs ??= Math.max(0, -timeMs);
    this.#nowMs = Math.max(this.#nowMs, timeMs + this.#offsetMs);
    // Nearly all inputs are moves, and only their time matters.
    if (input === Input.Move) return;
    const size = this.#cellSize;
    this.#mouse.handle(input, { x: Math.floor(x / size), y: Math.floor(y / size) });
  }

  finish(format: FileFormat, info: RecordingInfo): RecordingFile {
    const { status } = this.game;
    const durationMs = this.#nowMs - (this.#startMs ?? this.#nowMs);
    const meta: Record<string, unknown> = { source: format, durationMs };
    for (const key of ['player', 'program'] as const) {
      const name = info[key]?.trim().slice(0, MAX_NAME_LENGTH);
      if (name) meta[key] = name;
    }
    if (info.result && info.result !== status) {
      const ours = isOver(status) ? status : 'unfinished';
      const theirs = `the file says that the game was ${info.result}`;
      meta.warning = `${theirs}, but by these rules it is ${ours}`;
    }
    return { kind: 'recording', format, replay: this.game.toReplay(meta) };
  }
}

/** In EVF's and RMV's numbering, the modes up to this one differ only in how mines are laid. */
const LAST_CLASSIC_MODE = 10;
const LAST_RECURSIVE_MODE = 16;
const NO_RULES_MODE = 65535;

export function checkModeNumber(cursor: Cursor, mode: number): void {
  if (mode <= LAST_CLASSIC_MODE) return;
  const known = mode <= LAST_RECURSIVE_MODE ? 'recursive chords or flags' : 'unknown';
  throw otherRules(cursor, `game mode ${mode} (${mode === NO_RULES_MODE ? 'no rules' : known})`);
}

export function otherRules(cursor: Cursor, what: string, value?: string): GameError {
  const setting = value === undefined ? what : `${what} ${quote(value)}`;
  return cursor.error(`${setting} is not supported: it is not played by the classic rules`, {
    reason: 'other-rules',
  });
}

export function checkCellSize(cursor: Cursor, cellSize: number): number {
  if (cellSize === 0) throw cursor.error('the cells are 0 pixels wide');
  return cellSize;
}
