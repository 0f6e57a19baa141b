import type { Checkpoint, GameTypes, Sim } from './contract.ts';
import type { Engine } from './engine.ts';
import { StepLog } from './step-log.ts';

const MAX_KEYFRAMES = 64;

/** A game's history: its steps, its digests, and the means to rebuild any earlier state. */
export class Timeline<T extends GameTypes> {
  readonly engine: Engine<T>;
  readonly config: T['config'];
  readonly log = new StepLog();
  /** The state after the last step. */
  readonly sim: Sim<T>;
  readonly checkpointInterval: number;
  /** The digest after each whole interval. */
  readonly #digests: string[] = [];
  /** Saved states, `#spacing` steps apart from step 0. None is made until someone looks back. */
  #keyframes: Sim<T>[] = [];
  #spacing: number;

  constructor(engine: Engine<T>, config: T['config']) {
    this.engine = engine;
    this.config = config;
    this.sim = engine.createSim(config);
    this.checkpointInterval = engine.checkpointInterval(config);
    this.#spacing = this.checkpointInterval;
  }

  /** Plays a step and records it, unless the rules refuse it. */
  append(code: number, at?: number, events?: T['event'][]): T['refusal'] | undefined {
    const refusal = this.engine.applyStep(this.sim, code, at, events);
    if (refusal) return refusal;
    this.log.push(code, at);
    if (this.log.length % this.checkpointInterval === 0) this.#digests.push(this.sim.digest());
    return undefined;
  }

  /** Forgets every step after the first `length`. */
  truncate(length: number): void {
    this.restore(this.sim, length, this.log.length);
    this.log.length = length;
    this.#digests.length = Math.floor(length / this.checkpointInterval);
    this.#keyframes.splice(Math.floor(length / this.#spacing) + 1);
  }

  /** One after each whole interval, and one at the end. */
  checkpoints(): Checkpoint[] {
    const checkpoints = this.#digests.map((digest, index) => ({
      step: (index + 1) * this.checkpointInterval,
      digest,
    }));
    if (checkpoints.at(-1)?.step !== this.log.length) {
      checkpoints.push({ step: this.log.length, digest: this.sim.digest() });
    }
    return checkpoints;
  }

  /** The digest after the last step, which costs nothing at a checkpoint. */
  digest(): string {
    const intervals = this.log.length / this.checkpointInterval;
    return this.#digests[intervals - 1] ?? this.sim.digest();
  }

  /** Plays recorded step `index` on a sim that has played those before it. */
  replayStep(sim: Sim<T>, index: number, events?: T['event'][]): void {
    this.engine.applyStep(sim, this.log.codeAt(index), this.log.clockAt(index), events);
  }

  /** Brings a sim that has played `from` of the recorded steps to the state after `to` of them. */
  restore(sim: Sim<T>, to: number, from: number): void {
    if (this.#keyframes.length === 0) this.#keyframes.push(this.engine.createSim(this.config));
    const nearest = Math.min(Math.floor(to / this.#spacing), this.#keyframes.length - 1);
    let step = from;
    if (from > to || from < nearest * this.#spacing) {
      sim.copyFrom(this.#keyframes[nearest]);
      step = nearest * this.#spacing;
    }
    while (step < to) {
      this.replayStep(sim, step++);
      if (step === this.#keyframes.length * this.#spacing) this.#addKeyframe(sim);
    }
  }

  #addKeyframe(sim: Sim<T>): void {
    if (this.#keyframes.push(sim.clone()) <= MAX_KEYFRAMES) return;
    // Dropping every other one bounds the memory, however long the game.
    this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }
}
