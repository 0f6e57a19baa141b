// Plays a few ticks ahead of a view on the forward model, again and again, with no allocation.

import type { BotContext } from '@games/kernel';
import type { BombermanSim, BombermanTypes, BombermanView } from '../types.ts';
import { createForwardModel, type ForwardModel } from './forward-model.ts';

export class Lookahead {
  readonly #model: ForwardModel;
  readonly #seed: string;
  // Set by `load`.
  #start!: BombermanSim;
  #trial!: BombermanSim;
  #view!: BombermanView;

  constructor({ config, rng }: BotContext<BombermanTypes>) {
    this.#model = createForwardModel(config);
    this.#seed = String(rng.float());
  }

  /** Sets the view that each trial starts from. */
  load(view: BombermanView): void {
    this.#start = this.#model.load(view, this.#seed + view.tick);
    this.#trial ??= this.#start.clone();
    this.#view ??= this.#start.view();
  }

  /** Starts a trial, and returns the sim to play it on. */
  begin(): BombermanSim {
    this.#trial.copyFrom(this.#start);
    return this.#trial;
  }

  /** How the trial stands. Each call overwrites the same view. */
  view(): BombermanView {
    return this.#trial.view(this.#view);
  }
}
