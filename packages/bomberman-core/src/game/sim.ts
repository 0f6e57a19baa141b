// The fast tier: a state and the rules, with checked arguments but no record.

import {
  badOption,
  checkSameOptions,
  parseSeed,
  readInteger,
  type Seed,
  type StepCode,
} from '@games/kernel';
import {
  buttonsOfStep,
  headingsOfStep,
  type PackedActions,
  packActions,
} from '../rules/actions.ts';
import { startGame } from '../rules/start.ts';
import { playTick } from '../rules/tick.ts';
import { createSetup } from '../setup/setup.ts';
import { digestOf } from '../state/digest.ts';
import { Bomb, Enemy } from '../state/layout.ts';
import { copyState, createState, type State } from '../state/state.ts';
import type {
  BombermanConfig,
  BombermanEvent,
  BombermanRefusal,
  BombermanSim,
  BombermanStatus,
  BombermanView,
} from '../types.ts';
import { applyFog } from '../view/fog.ts';
import { fillPartyFields, resetViewForReuse } from '../view/party-view.ts';
import { blankView, createMapCache, fillView, type MapCache } from '../view/view.ts';

export function createSim(config: BombermanConfig): BombermanSim {
  const state = createState(createSetup(config));
  startGame(state, config.seed);
  return new StateSim(state);
}

export class StateSim implements BombermanSim {
  readonly #state: State;
  /** Scratch space for `advance`. */
  readonly #packed: PackedActions = { headings: 0, buttons: 0 };
  /** Made for the first view: most sims never show one. */
  #cache: MapCache | undefined;
  /** Made for the first reset, which copies it. */
  #empty: State | undefined;

  constructor(state: State) {
    this.#state = state;
  }

  /** `advance`, for actions that are checked and packed already. */
  static play(
    sim: StateSim,
    code: StepCode,
    events?: BombermanEvent[],
  ): BombermanRefusal | undefined {
    if (sim.#state.status !== 'playing') return 'game-over';
    playTick(sim.#state, headingsOfStep(code), buttonsOfStep(code), events);
    return undefined;
  }

  /** What the latest tick cost: its searches, and its passes over the lists. */
  static workOf(sim: StateSim): number {
    const { work, bombsEnd, enemiesEnd, flamesEnd, setup } = sim.#state;
    const enemies = (enemiesEnd - setup.enemiesStart) / Enemy.Size;
    const flames = (flamesEnd - setup.flamesStart) / setup.flameSize;
    if (!setup.isParty) return work + enemies + flames;
    // Each player is checked against each enemy, and the party rules pass over players and bombs.
    const bombs = (bombsEnd - setup.bombsStart) / Bomb.Size;
    const perSeat = (setup.hasFloor || setup.rules.solidPlayers ? 16 : 4) + enemies / 4;
    return work + enemies + flames + bombs + perSeat * setup.seatCount;
  }

  get status(): BombermanStatus {
    return this.#state.status;
  }

  advance(actions: ArrayLike<number>, events?: BombermanEvent[]): BombermanRefusal | undefined {
    const state = this.#state;
    if (state.status !== 'playing') return 'game-over';
    if (typeof actions !== 'object' || !(actions?.length <= state.setup.seatCount))
      return 'bad-input';
    if (events !== undefined && !Array.isArray(events)) return 'bad-input';
    const packed = this.#packed;
    if (!packActions(actions, actions.length, packed)) return 'bad-input';
    playTick(state, packed.headings, packed.buttons, events);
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
    const text = parseSeed(seed);
    this.#empty ??= createState(this.#state.setup);
    copyState(this.#state, this.#empty);
    startGame(this.#state, text);
  }

  view(reuse: BombermanView = blankView()): BombermanView {
    if (!Array.isArray(reuse?.closing)) throw badOption('reuse', 'an earlier view', reuse);
    const state = this.#state;
    this.#cache ??= createMapCache(state);
    if (state.setup.isParty || reuse.floor !== undefined) resetViewForReuse(reuse, state);
    fillView(reuse, state, this.#cache);
    if (state.setup.isParty) fillPartyFields(reuse, state, this.#cache);
    return reuse;
  }

  viewFor(seat: number, reuse?: BombermanView): BombermanView {
    const { seatCount, rules } = this.#state.setup;
    readInteger('seat', seat, 0, seatCount - 1);
    return rules.sight ? applyFog(this.view(reuse), seat, rules.sight) : this.view(reuse);
  }

  digest(): string {
    return digestOf(this.#state);
  }
}
