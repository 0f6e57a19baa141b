import type { Game, GameTypes, Replay, Sim } from './contract.ts';
import { readInteger } from './options.ts';
import { type Recording, writeReplay } from './replay.ts';

/** All of a game but the method that plays a move, which each engine adds. */
export abstract class RecordedGame<T extends GameTypes> implements Game<T> {
  readonly seed: string;
  readonly config: T['config'];
  readonly #timeline: Recording<T>['timeline'];
  readonly #meta: Recording<T>['meta'];

  constructor({ timeline, meta }: Recording<T>) {
    this.#timeline = timeline;
    this.#meta = meta;
    this.config = timeline.config;
    this.seed = timeline.config.seed;
  }

  get status(): T['status'] {
    return this.#timeline.sim.status;
  }

  get steps(): number {
    return this.#timeline.log.length;
  }

  view(): T['view'] {
    return this.#timeline.sim.view();
  }

  toText(): string {
    return this.#timeline.engine.formatView(this.view());
  }

  digest(): string {
    return this.#timeline.digest();
  }

  toReplay(meta: Replay['meta'] = this.#meta): Replay<T> {
    return writeReplay({ timeline: this.#timeline, meta });
  }

  undo(count = 1): number {
    if (count !== Infinity) readInteger('count', count, 0, Number.MAX_SAFE_INTEGER);
    const undone = Math.min(count, this.steps);
    if (undone > 0) this.#timeline.truncate(this.steps - undone);
    return undone;
  }

  toSim(): Sim<T> {
    return this.#timeline.sim.clone();
  }

  /** Plays a step and records it, unless the rules refuse it. */
  protected record(
    code: number,
    at: number | undefined,
    events: T['event'][],
  ): T['refusal'] | undefined {
    return this.#timeline.append(code, at, events);
  }
}
