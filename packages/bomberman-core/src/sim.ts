import { badOption, checkSameOptions, parseSeed, type Seed } from '@games/kernel';
import { isAction, packAction } from './actions.ts';
import { digestOf } from './digest.ts';
import { startGame } from './map.ts';
import { createScenery, type Scenery } from './scenery.ts';
import { createSetup } from './setup.ts';
import { copyState, createState, type State } from './state.ts';
import { playTick } from './tick.ts';
import type {
  BombermanConfig,
  BombermanEvent,
  BombermanRefusal,
  BombermanSim,
  BombermanStatus,
  BombermanView,
} from './types.ts';
import { fillView } from './view.ts';
import { blankView } from './view-blanks.ts';

export function createSim(config: BombermanConfig): BombermanSim {
  const state = createState(createSetup(config));
  startGame(state, config.seed);
  return new StateSim(state);
}

export class StateSim implements BombermanSim {
  readonly #state: State;
  /** Made for the first view: most sims never show one. */
  #scenery: Scenery | undefined;

  constructor(state: State) {
    this.#state = state;
  }

  /** `advance`, for actions that are checked and packed already. */
  static play(
    sim: StateSim,
    actions: number,
    events?: BombermanEvent[],
  ): BombermanRefusal | undefined {
    if (sim.#state.status !== 'playing') return 'game-over';
    playTick(sim.#state, actions, events);
    return undefined;
  }

  get status(): BombermanStatus {
    return this.#state.status;
  }

  advance(actions: ArrayLike<number>, events?: BombermanEvent[]): BombermanRefusal | undefined {
    const state = this.#state;
    if (state.status !== 'playing') return 'game-over';
    if (typeof actions !== 'object' || !(actions?.length <= state.setup.seats)) return 'bad-input';
    if (events !== undefined && !Array.isArray(events)) return 'bad-input';
    let packed = 0;
    for (let seat = 0; seat < actions.length; seat++) {
      const action = actions[seat];
      if (!isAction(action)) return 'bad-input';
      packed |= packAction(action, seat);
    }
    playTick(state, packed, events);
    return undefined;
  }

  copyFrom(other: BombermanSim): void {
    const state = this.#state;
    if (!(other instanceof StateSim)) throw badOption('the source', 'a Bomberman sim', other);
    const source = other.#state;
    if (source.setup !== state.setup) {
      checkSameOptions(state.setup.config, source.setup.config);
      // Sharing the setup makes the next copy skip the comparison.
      state.setup = source.setup;
    }
    copyState(state, source);
  }

  clone(): BombermanSim {
    const state = createState(this.#state.setup);
    copyState(state, this.#state);
    return new StateSim(state);
  }

  reset(seed: Seed): void {
    startGame(this.#state, parseSeed(seed));
  }

  view(reuse: BombermanView = blankView()): BombermanView {
    if (!Array.isArray(reuse?.closing)) throw badOption('reuse', 'an earlier view', reuse);
    this.#scenery ??= createScenery(this.#state);
    return fillView(reuse, this.#state, this.#scenery);
  }

  digest(): string {
    return digestOf(this.#state);
  }
}
