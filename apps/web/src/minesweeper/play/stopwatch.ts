/** Whole milliseconds that never run backwards, and stand still while stopped. */
export class Stopwatch {
  #banked: number;
  #since: number | undefined;

  constructor(ms = 0) {
    this.#banked = ms;
  }

  get ms(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.floor(this.#banked + running);
  }

  start(): void {
    this.#since ??= performance.now();
  }

  stop(): void {
    this.#banked = this.ms;
    this.#since = undefined;
  }
}
