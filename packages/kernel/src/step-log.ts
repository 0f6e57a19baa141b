const FIRST_CAPACITY = 16;

/** The steps of a game in order: a code each, and the host's clock where one was given. */
export class StepLog {
  length = 0;
  #codes = new Int32Array(FIRST_CAPACITY);
  /** The clock plus one, so that 0 can mean "none". Empty until a step is timed. */
  #times = new Float64Array(0);

  codeAt(index: number): number {
    return this.#codes[index];
  }

  clockAt(index: number): number | undefined {
    return index < this.#times.length && this.#times[index] > 0
      ? this.#times[index] - 1
      : undefined;
  }

  push(code: number, at: number | undefined): void {
    const index = this.length++;
    if (index === this.#codes.length) this.#codes = filled(new Int32Array(index * 2), this.#codes);
    this.#codes[index] = code;
    if (at !== undefined && index >= this.#times.length) {
      this.#times = filled(new Float64Array(this.#codes.length), this.#times);
    }
    if (index < this.#times.length) this.#times[index] = at === undefined ? 0 : at + 1;
  }
}

function filled<Target extends Int32Array | Float64Array>(target: Target, start: Target): Target {
  target.set(start);
  return target;
}
