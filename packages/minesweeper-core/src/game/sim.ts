import { badOption, checkSameOptions, parseSeed, readInteger, type Seed } from '@games/kernel';
import { playAction } from '../rules/rules.ts';
import { allocateState, copyState, digestOf, resetState, type State } from '../state/state.ts';
import type {
  MinesweeperConfig,
  MinesweeperEvent,
  MinesweeperRefusal,
  MinesweeperSim,
  MinesweeperStatus,
  MinesweeperView,
} from '../types.ts';
import { RowWriter } from '../view/rows.ts';
import { blankView, fillView } from '../view/view.ts';

const NOT_STARTED = -1;

export function createSim(config: MinesweeperConfig): ClockedSim {
  const sim = new ClockedSim(allocateState(config));
  sim.reset(config.seed);
  return sim;
}

/** Plays actions with no history. It also holds the host's clock, which no rule or digest reads. */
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

  get elapsedMs(): number {
    return this.#startedAt === NOT_STARTED ? 0 : this.#latestAt - this.#startedAt;
  }

  advance(actions: ArrayLike<number>, events?: MinesweeperEvent[]): MinesweeperRefusal | undefined {
    const isWellFormed = actions?.length === 1 && (events === undefined || Array.isArray(events));
    return playAction(this.#state, isWellFormed ? actions[0] : undefined, events);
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
    if (!(other instanceof ClockedSim)) throw badOption('the source', 'a Minesweeper sim', other);
    const { config } = this.#state;
    // The copy shares the source's config, so the next one skips the comparison.
    if (config !== other.#state.config) checkSameOptions(config, other.#state.config);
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

  view(reuse: MinesweeperView = blankView()): MinesweeperView {
    if (!Array.isArray(reuse?.rows)) throw badOption('reuse', 'an earlier view', reuse);
    this.#writer ??= new RowWriter(this.#state.board);
    return fillView(reuse, this.#state, this.elapsedMs, this.#writer);
  }

  viewFor(seat: number, reuse?: MinesweeperView): MinesweeperView {
    readInteger('seat', seat, 0, 0);
    return this.view(reuse);
  }

  digest(): string {
    return digestOf(this.#state);
  }
}
