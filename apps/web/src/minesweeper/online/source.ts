// An online round as a playfield's source. It also tells a screen reader what the answers bring.

import type { MinesweeperCommand } from '@games/minesweeper-core';
import {
  type MinesweeperClient,
  type MinesweeperRoundView,
  penaltyMs,
} from '@games/netcode/minesweeper';
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { announce } from '../../shell/notices.ts';
import type { RoundChannel } from '../../shell/online/game.ts';
import { type Cell, includesCell, isNumber, isSameCell, symbolAt } from '../cell.ts';
import type { GameSource } from '../play/source.ts';
import type { CameraPosition } from '../scene/geometry.ts';
import { words } from '../words/index.ts';

/** A mouse can cross a hundred cells a second, which nobody else needs to follow. */
const POINT_EVERY_MS = 60;

const MARKS: Readonly<Record<string, 'none' | 'flag' | 'question'>> = {
  '#': 'none',
  F: 'flag',
  '?': 'question',
};

export class RoundSource implements GameSource {
  readonly state: GameSource['state'];
  readonly seat: number | undefined;
  camera: CameraPosition | undefined;
  readonly #client: MinesweeperClient;
  readonly #clock: RoundChannel['clock'];
  readonly #round: Signal<MinesweeperRoundView>;
  #pointed: Cell | undefined;
  #pointTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    client: MinesweeperClient,
    first: MinesweeperRoundView,
    clock: RoundChannel['clock'],
    seat: number | undefined,
  ) {
    this.#client = client;
    this.#clock = clock;
    this.#round = signal(first);
    this.seat = seat;
    this.camera = { ...first.start, cellSize: undefined };
    this.state = computed(() => ({
      view: this.round.value.board,
      pressed: this.round.value.pressed,
    }));
  }

  get round(): ReadonlySignal<MinesweeperRoundView> {
    return this.#round;
  }

  get serverMs(): number {
    return this.#clock.toServerMs(performance.now());
  }

  /** This seat's time, with its penalties. A spectator's is the round's. */
  get elapsedMs(): number {
    const { standings, settings, startsAtMs, phase, board } = this.round.value;
    const own = standings[this.seat ?? -1];
    if (own?.elapsedMs !== undefined) return own.elapsedMs;
    if (phase !== 'playing') return board.elapsedMs;
    return Math.max(0, this.serverMs - startsAtMs) + penaltyMs(settings, own?.minesHit ?? 0);
  }

  get isRunning(): boolean {
    const { phase, canPlay } = this.round.value;
    return this.seat === undefined ? phase === 'playing' : canPlay;
  }

  /** Call it after the client has received a message. */
  update(): void {
    const before = this.#round.peek();
    const after = this.#client.view ?? before;
    this.#round.value = after;
    const [answered] = before.pressed.filter((cell) => !includesCell(after.pressed, cell));
    const symbol = answered && symbolAt(after.board.rows, answered);
    if (!symbol || !isNumber(symbol) || !after.canPlay) return;
    const t = words.value;
    const opened = after.board.revealed - before.board.revealed;
    announce(t.said.opened(t.cell.symbols[symbol] ?? symbol, Math.max(opened, 1)));
  }

  play(type: MinesweeperCommand['type'], { x, y }: Cell): ReturnType<GameSource['play']> {
    const before = this.#round.peek();
    this.#client.play([{ type, x, y }]);
    this.update();
    const { board, pressed } = this.#round.peek();
    if (pressed.length > 0 && type !== 'flag') return undefined;
    const symbol = symbolAt(board.rows, { x, y });
    const mark = symbol !== symbolAt(before.board.rows, { x, y }) && MARKS[symbol];
    return mark ? [{ type: 'marked', x, y, mark }] : [];
  }

  point(cell: Cell | undefined): void {
    if (!cell || isSameCell(cell, this.#pointed)) return;
    this.#pointed = cell;
    this.#pointTimer ??= setTimeout(() => {
      this.#pointTimer = undefined;
      if (this.#pointed) this.#client.point(this.#pointed);
    }, POINT_EVERY_MS);
  }
}
