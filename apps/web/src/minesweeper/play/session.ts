// One game as the app plays it: the engine's game, plus the clock, pausing and whether help was given.

import {
  type MinesweeperCommand,
  type MinesweeperEvent,
  type MinesweeperGame,
  type MinesweeperTypes,
  type MinesweeperView,
  type Replay,
  toAction,
} from '@games/minesweeper-core';
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type BoardIdentity, type BoardType, boardIds, layoutIdOf } from '../board-type.ts';
import { type Cell, isInside, isSameCell, symbolAt } from '../cell.ts';
import type { CameraPosition } from '../scene/geometry.ts';
import { forcedFlags } from './forced-flags.ts';
import type { GameSource } from './source.ts';

/** What a session holds that the engine's replay does not. */
export interface SessionDetails extends Pick<BoardType, 'bbbv' | 'autoFlag'> {
  /** The cell with the star, which must be opened first. */
  readonly start?: Cell;
  /** The cell that was opened first. A seed gives the same mines only from there. */
  readonly firstCell?: Cell;
  readonly helped?: boolean;
  /** The player had seen this board before the game began. */
  readonly isRepeat?: boolean;
  readonly elapsedMs?: number;
  readonly camera?: CameraPosition;
}

export interface SessionState {
  readonly view: MinesweeperView;
  readonly paused: boolean;
  readonly helped: boolean;
}

/** The part of the state that an ordinary move leaves alone. */
export interface SessionPhase extends Omit<SessionState, 'view'> {
  readonly status: MinesweeperView['status'];
  readonly hasClicks: boolean;
  readonly finalView: MinesweeperView | undefined;
}

export function isOver({ status }: Pick<MinesweeperView, 'status'>): boolean {
  return status === 'won' || status === 'lost';
}

export class Session implements GameSource {
  readonly game: MinesweeperGame;
  readonly board: BoardType;
  readonly start: Cell | undefined;
  /** Screens follow this, so that a click renders none of them. */
  readonly phase: ReadonlySignal<SessionPhase>;
  isRepeat: boolean;
  camera: CameraPosition | undefined;
  readonly #state: Signal<SessionState>;
  #firstCell: Cell | undefined;
  #layoutId: string | undefined;
  #clock: Stopwatch;

  /** A game that is already under way comes back paused. */
  constructor(game: MinesweeperGame, kind: BoardType['kind'], details: SessionDetails = {}) {
    const { start, helped = false, bbbv, autoFlag } = details;
    let view = game.view();
    this.game = game;
    this.board = {
      width: view.width,
      height: view.height,
      mines: view.mines,
      kind,
      ...(bbbv && { bbbv }),
      ...(autoFlag && { autoFlag }),
    };
    this.start = start && isInside(start, view) ? start : undefined;
    // A save of release 1.0 can have a mark on the star, which would keep every cell shut.
    if (this.start && view.status === 'ready' && symbolAt(view.rows, this.start) !== '#') {
      game.command({ type: 'flag', ...this.start, to: 'none' });
      view = game.view();
    }
    this.isRepeat = details.isRepeat ?? false;
    this.camera = details.camera;
    this.#firstCell = details.firstCell;
    this.#clock = new Stopwatch(Math.max(details.elapsedMs ?? 0, view.elapsedMs));
    this.#state = signal({ view, paused: view.status === 'playing', helped });
    this.phase = trackPhase(this.#state);
  }

  get state(): ReadonlySignal<SessionState> {
    return this.#state;
  }

  get elapsedMs(): number {
    const { view } = this.#state.peek();
    return isOver(view) ? view.elapsedMs : this.#clock.ms;
  }

  get isRunning(): boolean {
    return this.game.status === 'playing' && !this.#state.peek().paused;
  }

  get details(): SessionDetails {
    const { start, isRepeat, elapsedMs, camera } = this;
    const { helped } = this.#state.peek();
    return { start, firstCell: this.#firstCell, helped, isRepeat, elapsedMs, camera };
  }

  /** A daily or a shared board, as opposed to a random one of which there is always another. */
  get isFixedBoard(): boolean {
    return this.board.kind === 'daily' || this.board.kind === 'shared';
  }

  /** What saves and records store to know this board again. */
  get identity(): BoardIdentity {
    this.#layoutId ??= findLayoutId(this.game, this.#state.peek().view);
    const layoutId = this.#layoutId;
    // A shared layout's seed says nothing about its mines, and another layout may have it too.
    const ignoresSeed = this.board.kind === 'shared' && this.game.config.layout;
    return { board: this.board, seed: (ignoresSeed && layoutId) || this.game.seed, layoutId };
  }

  /** The ids to look this board up by. A random board that equals an earlier one by chance is new. */
  get lookupIds(): string[] {
    const layoutId = this.isFixedBoard ? this.identity.layoutId : undefined;
    return boardIds({ board: this.board, seed: this.game.seed, layoutId });
  }

  /** Until the star is opened, no other cell opens and the star takes no mark. */
  mustOpenStartFirst(type: MinesweeperCommand['type'], cell: Cell): boolean {
    if (this.game.status !== 'ready' || !this.start) return false;
    return type === (isSameCell(cell, this.start) ? 'flag' : 'reveal');
  }

  /** Plays a move and returns its events, or `undefined` if the game does not take it. */
  play(type: MinesweeperCommand['type'], { x, y }: Cell): MinesweeperEvent[] | undefined {
    if (this.#state.peek().paused || this.mustOpenStartFirst(type, { x, y })) return undefined;
    const wasReady = this.game.status === 'ready';
    const result = this.game.command({ type, x, y, at: this.#clock.ms });
    if (!result.ok) return undefined;
    if (wasReady && result.events[0]?.type === 'opened') this.#firstCell = { x, y };
    this.#update({ view: this.game.view() });
    return result.events;
  }

  flagAround(cell: Cell): boolean {
    const { view, paused } = this.#state.peek();
    if (!this.board.autoFlag || paused || view.status !== 'playing') return false;
    const cells = forcedFlags(view.rows, cell);
    const at = this.#clock.ms;
    for (const { x, y } of cells) this.game.command({ type: 'flag', x, y, to: 'flag', at });
    if (cells.length > 0) this.#update({ view: this.game.view() });
    return cells.length > 0;
  }

  /** Takes back the last move that changed the board, and the idle clicks after it. */
  undo(): boolean {
    const { view, paused, helped } = this.#state.peek();
    if (paused || this.game.steps === 0) return false;
    const before = view.rows.join();
    while (this.game.undo() > 0 && this.game.view().rows.join() === before);
    if (this.game.status === 'ready') {
      this.#clock = new Stopwatch();
      this.#layoutId = undefined;
    }
    // Taking back a mark before the first reveal tells the player nothing.
    this.#update({ view: this.game.view(), helped: helped || view.status !== 'ready' });
    return true;
  }

  /** Call it when a hint or the odds are on screen. */
  markHelped(): void {
    if (this.game.status === 'playing' && !this.#state.peek().helped)
      this.#update({ helped: true });
  }

  setPaused(paused: boolean): void {
    if (this.game.status !== 'playing' || paused === this.#state.peek().paused) return;
    this.#update({ paused });
  }

  togglePause(): void {
    this.setPaused(!this.#state.peek().paused);
  }

  toReplay(): Replay<MinesweeperTypes> {
    const helped = this.#state.peek().helped || this.isRepeat;
    const start = this.start && { start: { ...this.start } };
    const { kind, autoFlag } = this.board;
    return this.game.toReplay({ board: kind, helped, ...start, ...(autoFlag && { autoFlag }) });
  }

  #update(change: Partial<SessionState>): void {
    const state = { ...this.#state.peek(), ...change };
    if (state.view.status === 'playing' && !state.paused) this.#clock.start();
    else this.#clock.stop();
    this.#state.value = state;
  }
}

function trackPhase(state: ReadonlySignal<SessionState>): ReadonlySignal<SessionPhase> {
  const status = computed(() => state.value.view.status);
  const paused = computed(() => state.value.paused);
  const helped = computed(() => state.value.helped);
  const hasClicks = computed(() => state.value.view.clicks > 0);
  return computed(() => ({
    status: status.value,
    paused: paused.value,
    helped: helped.value,
    hasClicks: hasClicks.value,
    finalView: isOver({ status: status.value }) ? state.value.view : undefined,
  }));
}

/** The engine shows a seed's mines only once the game is over, so this plays a copy to its end. */
function findLayoutId(game: MinesweeperGame, view: MinesweeperView): string | undefined {
  if (game.config.layout) return layoutIdOf(game.config.layout);
  if (view.status === 'ready') return undefined;
  if (isOver(view)) return layoutIdOf(view.rows);
  const copy = game.toSim();
  const { width, height } = view;
  for (let index = 0; index < width * height && !isOver(copy); index++) {
    const cell = { x: index % width, y: Math.floor(index / width) };
    copy.advance([toAction({ type: 'flag', ...cell, to: 'none' })]);
    copy.advance([toAction({ type: 'reveal', ...cell })]);
  }
  return layoutIdOf(copy.view().rows);
}

/** Counts whole milliseconds, and stands still while stopped. */
class Stopwatch {
  #stoppedMs: number;
  #startedAt: number | undefined;

  constructor(ms = 0) {
    this.#stoppedMs = ms;
  }

  get ms(): number {
    const runningMs = this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt;
    return Math.floor(this.#stoppedMs + runningMs);
  }

  start(): void {
    this.#startedAt ??= performance.now();
  }

  stop(): void {
    this.#stoppedMs = this.ms;
    this.#startedAt = undefined;
  }
}
