import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperGame,
  MinesweeperTypes,
  MinesweeperView,
  Replay,
} from '@games/minesweeper-core';
import { createLive, type Live, type SettableLive } from '../../shell/live.ts';
import { type Cell, isInside, isSameCell } from '../cell.ts';
import type { BoardType } from '../schemas.ts';
import { Stopwatch } from './stopwatch.ts';

/** What there is to know of a game beside its moves. */
export interface Notes {
  readonly kind: BoardType['kind'];
  /** The cell that must be opened first, on a board that is only fair from there. */
  readonly start?: Cell;
  /** The cell that was opened first, with which a seed gives the same mines again. */
  readonly firstCell?: Cell;
  readonly helped?: boolean;
  readonly elapsedMs?: number;
}

export interface Situation {
  readonly view: MinesweeperView;
  readonly paused: boolean;
  readonly helped: boolean;
}

export function isOver({ status }: MinesweeperView): boolean {
  return status === 'won' || status === 'lost';
}

/** A game with what the engine leaves to its host: the clock, pausing, and whether help was used. */
export class Session implements Live<Situation> {
  readonly game: MinesweeperGame;
  readonly board: BoardType;
  readonly start: Cell | undefined;
  readonly #situation: SettableLive<Situation>;
  #firstCell: Cell | undefined;
  #watch: Stopwatch;

  /** A game that is already under way comes back paused. */
  constructor(game: MinesweeperGame, notes: Notes) {
    const view = game.view();
    this.game = game;
    this.board = { width: view.width, height: view.height, mines: view.mines, kind: notes.kind };
    this.start = notes.start && isInside(notes.start, view) ? notes.start : undefined;
    this.#firstCell = notes.firstCell;
    this.#watch = new Stopwatch(Math.max(notes.elapsedMs ?? 0, view.elapsedMs));
    const paused = view.status === 'playing';
    this.#situation = createLive({ view, paused, helped: notes.helped ?? false });
  }

  get = (): Situation => this.#situation.get();

  subscribe = (listener: () => void): (() => void) => this.#situation.subscribe(listener);

  get elapsedMs(): number {
    const { view } = this.get();
    return isOver(view) ? view.elapsedMs : this.#watch.ms;
  }

  get notes(): Notes {
    return {
      kind: this.board.kind,
      start: this.start,
      firstCell: this.#firstCell,
      helped: this.get().helped,
      elapsedMs: this.elapsedMs,
    };
  }

  /** A daily or a shared board, of which no other can be dealt. */
  get isOneOfAKind(): boolean {
    return this.board.kind === 'daily' || this.board.kind === 'shared';
  }

  /** Whether a reveal here would skip the marked start cell. */
  skipsStart(cell: Cell): boolean {
    return this.game.status === 'ready' && !!this.start && !isSameCell(cell, this.start);
  }

  /** Plays a move and returns its events; nothing when the game takes no moves. */
  play(type: MinesweeperCommand['type'], { x, y }: Cell): MinesweeperEvent[] | undefined {
    if (this.get().paused) return undefined;
    const wasReady = this.game.status === 'ready';
    const result = this.game.command({ type, x, y, at: this.#watch.ms });
    if (!result.ok) return undefined;
    if (wasReady && result.events[0]?.type === 'opened') this.#firstCell = { x, y };
    this.#change({ view: this.game.view() });
    return result.events;
  }

  /** Takes back the last move that changed the board, and the idle clicks after it. */
  undo(): boolean {
    if (this.get().paused || this.game.steps === 0) return false;
    const picture = (): string => this.game.view().rows.join();
    const before = picture();
    while (this.game.undo() > 0 && picture() === before);
    if (this.game.status === 'ready') this.#watch = new Stopwatch();
    this.#change({ view: this.game.view(), helped: true });
    return true;
  }

  noteHelp(): void {
    if (!isOver(this.get().view) && !this.get().helped) this.#change({ helped: true });
  }

  setPaused(paused: boolean): void {
    if (this.game.status === 'playing' && paused !== this.get().paused) this.#change({ paused });
  }

  togglePause(): void {
    this.setPaused(!this.get().paused);
  }

  toReplay(): Replay<MinesweeperTypes> {
    return this.game.toReplay({ board: this.board.kind, helped: this.get().helped });
  }

  #change(change: Partial<Situation>): void {
    const situation = { ...this.get(), ...change };
    if (situation.view.status === 'playing' && !situation.paused) this.#watch.start();
    else this.#watch.stop();
    this.#situation.set(situation);
  }
}
