// Limits the solver by counting its work instead of reading a clock, so that a position gets the
// same answer on every machine. One unit of work is about one multiplication and addition.

export class Budget {
  left: number;

  constructor(work: number) {
    this.left = work;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Returns whether there was that much left. */
  spend(work: number): boolean {
    this.left -= work;
    return this.left >= 0;
  }
}

/** The most that a caller may ask for. */
export const MAX_BUDGET = 1_000_000_000;

/** Enough for nearly any position that comes up in play, and small enough to answer at once. */
export function defaultBudget(cells: number): number {
  return Math.min(1_500_000 + 300 * cells, 10_000_000);
}
