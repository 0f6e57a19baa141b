// Keeps an episode's actions as plain integers, and turns them into a replay only when asked.

import type { GameDefinition, GameTypes, Replay } from '../contract.ts';

const FIRST_CAPACITY = 1024;

export class EpisodeLog {
  #seed = '';
  #actions = new Int32Array(FIRST_CAPACITY);
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  begin(seed: string): void {
    this.#seed = seed;
    this.#length = 0;
  }

  /** Takes one action for each seat, in order. It allocates only to pass its longest episode yet. */
  add(action: number): void {
    if (this.#length === this.#actions.length) {
      const longer = new Int32Array(2 * this.#length);
      longer.set(this.#actions);
      this.#actions = longer;
    }
    this.#actions[this.#length++] = action;
  }

  toReplay<T extends GameTypes>(
    definition: GameDefinition<T>,
    config: T['config'],
    toMove: (action: number) => T['move'],
  ): Replay<T> {
    const game = definition.create({ ...config, seed: this.#seed });
    const seats = definition.seats(config);
    for (let at = 0; at < this.#length; at += seats) {
      const moves = Array.from(this.#actions.subarray(at, at + seats), (action) => toMove(action));
      for (const step of definition.toSteps(moves)) definition.play(game, step);
    }
    return game.toReplay();
  }
}
