// A game's history: its steps and its checkpoint digests. An earlier state is rebuilt by replaying
// the steps since the nearest keyframe, which is a saved copy of the state.

import type { Checkpoint, GameTypes, Sim } from '../contract.ts';
import type { Engine, StepCode } from '../engine.ts';
import type { Unchecked } from '../validate.ts';

const FIRST_CAPACITY = 16;
const MAX_KEYFRAMES = 64;

export class Timeline<T extends GameTypes> {
  readonly engine: Engine<T>;
  readonly config: T['config'];
  /** That of the replay that the game was loaded from. */
  readonly meta: Unchecked;
  /** How many steps have been played. */
  length = 0;
  /** Each step played, as the engine encodes it, followed by spare room. */
  codes = new Int32Array(FIRST_CAPACITY);
  /** How many words of `codes` each step takes. */
  readonly stepWords: number;
  /** By step, the host's clock where one was given. */
  times: (number | undefined)[] = [];
  /** The state after the last step. */
  readonly sim: Sim<T>;
  /** Steps between two checkpoints. */
  readonly interval: number;
  /** The digest after each whole interval. */
  readonly #digests: string[] = [];
  /** `#spacing` steps apart, from step 0. None is made until an undo or a seek needs one. */
  #keyframes: Sim<T>[] = [];
  #spacing: number;
  /** What `codeAt` returns for a step of several words. */
  readonly #longCode: number[] = [];

  constructor(engine: Engine<T>, config: T['config'], meta: Unchecked = {}) {
    this.meta = meta;
    this.engine = engine;
    this.config = config;
    this.sim = engine.createSim(config);
    this.interval = engine.checkpointInterval(config);
    this.#spacing = this.interval;
    this.stepWords = engine.stepWords?.(config) ?? 1;
  }

  /** Plays a step and records it, unless the rules refuse it. */
  append(code: StepCode, at?: number, events?: T['event'][]): T['refusal'] | undefined {
    const refusal = this.engine.applyStep(this.sim, code, at, events);
    if (refusal) return refusal;
    const first = this.length * this.stepWords;
    if (first + this.stepWords > this.codes.length) {
      const codes = new Int32Array(2 * (first + this.stepWords));
      codes.set(this.codes);
      this.codes = codes;
    }
    if (at !== undefined) this.times[this.length] = at;
    if (typeof code === 'number') this.codes[first] = code;
    else this.codes.set(code, first);
    this.length++;
    if (this.length % this.interval === 0) this.#digests.push(this.sim.digest());
    return undefined;
  }

  /** The code of a recorded step. A list is overwritten by the next call. */
  codeAt(index: number): StepCode {
    const { codes, stepWords } = this;
    if (stepWords === 1) return codes[index];
    for (let word = 0; word < stepWords; word++) {
      this.#longCode[word] = codes[index * stepWords + word];
    }
    return this.#longCode;
  }

  /** Whether a recorded step is the same as the one before it. */
  repeats(index: number): boolean {
    const { codes, stepWords } = this;
    for (let word = index * stepWords; word < (index + 1) * stepWords; word++) {
      if (codes[word] !== codes[word - stepWords]) return false;
    }
    return true;
  }

  /** Forgets every step after the first `length`. */
  truncate(length: number): void {
    this.restore(this.sim, length, this.length);
    this.length = length;
    this.times.splice(length);
    this.#digests.splice(Math.floor(length / this.interval));
    this.#keyframes.splice(Math.floor(length / this.#spacing) + 1);
  }

  /** One after each whole interval, and one at the end. */
  checkpoints(): Checkpoint[] {
    const checkpoints = this.#digests.map((digest, index) => ({
      step: (index + 1) * this.interval,
      digest,
    }));
    if (checkpoints.at(-1)?.step !== this.length) {
      checkpoints.push({ step: this.length, digest: this.sim.digest() });
    }
    return checkpoints;
  }

  /** The digest after the last step, which costs nothing at a checkpoint. */
  digest(): string {
    const intervals = this.length / this.interval;
    return this.#digests[intervals - 1] ?? this.sim.digest();
  }

  /** Plays recorded step `index` on a sim that has played those before it. */
  replayStep(sim: Sim<T>, index: number, events?: T['event'][]): void {
    this.engine.applyStep(sim, this.codeAt(index), this.times[index], events);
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
      if (step !== this.#keyframes.length * this.#spacing) continue;
      if (this.#keyframes.push(sim.clone()) <= MAX_KEYFRAMES) continue;
      // Dropping every other keyframe bounds the memory, however long the game.
      this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2;
    }
  }
}
