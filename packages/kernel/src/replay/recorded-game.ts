import type { Game, GameTypes, Replay, Sim } from '../contract.ts';
import type { StepCode } from '../engine.ts';
import { readInteger } from '../validate.ts';
import { writeReplay } from './replay.ts';
import type { Timeline } from './timeline.ts';

/** The base class of every `Game`. Each engine adds the method that plays a move. */
export abstract class RecordedGame<T extends GameTypes> implements Game<T> {
  readonly seed: string;
  readonly config: T['config'];
  readonly #timeline: Timeline<T>;

  constructor(timeline: Timeline<T>) {
    this.#timeline = timeline;
    this.config = timeline.config;
    this.seed = timeline.config.seed;
  }

  get status(): T['status'] {
    return this.#timeline.sim.status;
  }

  get steps(): number {
    return this.#timeline.length;
  }

  view(): T['view'] {
    return this.#timeline.sim.view();
  }

  viewFor(seat: number): T['view'] {
    return this.#timeline.sim.viewFor(seat);
  }

  toText(): string {
    return this.#timeline.engine.formatView(this.view());
  }

  digest(): string {
    return this.#timeline.digest();
  }

  toReplay(meta: Replay['meta'] = this.#timeline.meta): Replay<T> {
    return writeReplay(this.#timeline, meta);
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
    code: StepCode,
    at: number | undefined,
    events: T['event'][],
  ): T['refusal'] | undefined {
    return this.#timeline.append(code, at, events);
  }
}
