import { badOption, parseSeed, type Seed } from '@games/kernel';
import { digestState } from './digest.ts';
import { RowWriter } from './rows.ts';
import { playAction } from './rules.ts';
import { allocateState, copyState, resetState, type State } from './state.ts';
import type {
  MinesweeperConfig,
  MinesweeperEvent,
  MinesweeperRefusal,
  MinesweeperSim,
  MinesweeperStatus,
  MinesweeperView,
} from './types.ts';
import { emptyView, fillView } from './view.ts';

const NOT_STARTED = -1;

export function createSim(config: MinesweeperConfig): ClockedSim {
  const sim = new ClockedSim(allocateState(config));
  sim.reset(config.seed);
  return sim;
}

/** The fast tier. It also holds the host's clock, which no rule and no digest reads. */
export class ClockedSim implements MinesweeperSim {
  readonly #state: State;
  #writer: RowWriter | undefined;
  #startedAt = NOT_STARTED;
  #latestAt = 0;

  constructor(state: State) {
    this.#state = state;
  }

  get status(): MinesweeperStatus {
    return this.#state.status;
  }

  /** The clock as it was last given. */
  get latestAt(): number {
    return this.#latestAt;
  }

  advance(actions: ArrayLike<number>, events?: MinesweeperEvent[]): MinesweeperRefusal | undefined {
    return playAction(this.#state, actions?.length === 1 ? actions[0] : undefined, events);
  }

  /** Plays an action at a time that is not before `latestAt`. */
  advanceAt(
    action: number,
    at: number | undefined,
    events?: MinesweeperEvent[],
  ): MinesweeperRefusal | undefined {
    const refusal = playAction(this.#state, action, events);
    if (refusal || at === undefined) return refusal;
    this.#latestAt = at;
    if (this.#startedAt === NOT_STARTED && this.status !== 'ready') this.#startedAt = at;
    return undefined;
  }

  copyFrom(other: MinesweeperSim): void {
    const { width, height } = this.#state.board;
    const fits =
      other instanceof ClockedSim &&
      other.#state.board.width === width &&
      other.#state.board.height === height;
    if (!fits)
      throw badOption('the game to copy', `a Minesweeper sim of ${width}×${height}`, other);
    copyState(this.#state, other.#state);
    this.#startedAt = other.#startedAt;
    this.#latestAt = other.#latestAt;
  }

  clone(): MinesweeperSim {
    const copy = new ClockedSim(allocateState(this.#state.config, this.#state.board));
    copy.copyFrom(this);
    return copy;
  }

  reset(seed: Seed): void {
    resetState(this.#state, parseSeed(seed));
    this.#startedAt = NOT_STARTED;
    this.#latestAt = 0;
  }

  view(reuse: MinesweeperView = emptyView()): MinesweeperView {
    this.#writer ??= new RowWriter(this.#state.board);
    const elapsedMs = this.#startedAt === NOT_STARTED ? 0 : this.#latestAt - this.#startedAt;
    return fillView(reuse, this.#state, elapsedMs, this.#writer);
  }

  digest(): string {
    return digestState(this.#state);
  }
}
