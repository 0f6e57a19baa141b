import type { Budget } from './budget.ts';
import { type Layouts, MINE } from './layouts.ts';

const NODES_PER_POSITION = 100;

/** The guess that wins most often, found by playing out every line, if the budget allows. */
export function searchEndgame(layouts: Layouts, budget: Budget): number | undefined {
  const cell = new Search(layouts, budget).bestCell();
  return budget.isSpent ? undefined : cell;
}

/** A cell that can show more than one number, and in how many of a position's layouts it is safe. */
interface Option {
  readonly index: number;
  readonly shows: Uint8Array;
  readonly safe: number;
}

/**
 * A position is the set of layouts that are still possible: a stretch of `#order`. Each search
 * takes a number of wins to beat, and may stop with an upper bound that does not beat it.
 */
class Search {
  readonly #layouts: Layouts;
  readonly #budget: Budget;
  readonly #order: Int32Array;
  readonly #scratch: Int32Array;
  /** A position's key is the sum of its layouts' keys. */
  readonly #keys: Float64Array;
  /** Wins by position. A negative entry is only an upper bound. */
  readonly #memo = new Map<number, number>();
  #bestIndex = 0;

  constructor(layouts: Layouts, budget: Budget) {
    this.#layouts = layouts;
    this.#budget = budget;
    this.#order = new Int32Array(layouts.count).map((_, layout) => layout);
    this.#scratch = new Int32Array(layouts.count);
    this.#keys = new Float64Array(layouts.count).map((_, layout) => keyOf(layout));
  }

  bestCell(): number {
    const { cells, count, shows } = this.#layouts;
    const all = shows.map((column, index) => ({ index, shows: column, safe: count }));
    // If no cell tells anything, one layout wins, and any cell that may be safe starts it.
    this.#bestIndex = shows.findIndex((column) => column.some((shown) => shown !== MINE));
    this.#search(0, count, all, 0);
    return cells[this.#bestIndex];
  }

  #wins(first: number, end: number, options: readonly Option[], toBeat: number): number {
    if (end - first === 1) return 1;
    let key = 0;
    for (let at = first; at < end; at++) key += this.#keys[this.#order[at]];
    const known = this.#memo.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const wins = this.#search(first, end, options, toBeat);
    this.#memo.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  #search(first: number, end: number, earlier: readonly Option[], toBeat: number): number {
    const order = this.#order;
    const size = end - first;
    if (!this.#budget.spend(NODES_PER_POSITION + size * earlier.length)) return 1;
    const isRoot = size === order.length;
    const options: Option[] = [];
    for (const { index, shows } of earlier) {
      let seen = 0;
      let mines = 0;
      for (let at = first; at < end; at++) {
        const bit = 1 << shows[order[at]];
        seen |= bit;
        mines += bit >> MINE;
      }
      const numbers = seen & ~(1 << MINE);
      if ((numbers & (numbers - 1)) === 0) continue;
      // A safe cell costs nothing, so there is no choice to make.
      if (mines === 0 && !isRoot) return this.#reveal(shows, first, end, earlier, toBeat);
      insertBySafety(options, { index, shows, safe: size - mines });
    }
    let best = 1;
    for (const { index, shows, safe } of options) {
      if (safe <= Math.max(best, toBeat)) return Math.max(best, safe);
      const wins = this.#reveal(shows, first, end, options, Math.max(best, toBeat));
      if (wins <= best) continue;
      best = wins;
      if (isRoot) this.#bestIndex = index;
    }
    return best;
  }

  /** Splits a position by what a cell shows, and adds up the wins of the parts. */
  #reveal(
    shows: Uint8Array,
    first: number,
    end: number,
    options: readonly Option[],
    toBeat: number,
  ): number {
    const ends = this.#sortBy(shows, first, end);
    let possible = ends[MINE - 1] - first;
    let start = first;
    for (let number = 0; number < MINE && possible > toBeat; number++) {
      const size = ends[number] - start;
      if (size === 0) continue;
      const others = possible - size;
      possible = others + this.#wins(start, ends[number], options, toBeat - others);
      start = ends[number];
    }
    return possible;
  }

  /** Sorts a position's layouts by what a cell shows, and returns where each part ends. */
  #sortBy(shows: Uint8Array, first: number, end: number): number[] {
    const order = this.#order;
    const scratch = this.#scratch;
    const next = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = first; at < end; at++) {
      scratch[at] = order[at];
      next[shows[order[at]]]++;
    }
    for (let shown = 0, start = first; shown <= MINE; shown++) {
      const size = next[shown];
      next[shown] = start;
      start += size;
    }
    for (let at = first; at < end; at++) order[next[shows[scratch[at]]]++] = scratch[at];
    return next;
  }
}

function insertBySafety(options: Option[], option: Option): void {
  let at = options.length;
  for (; at > 0 && options[at - 1].safe < option.safe; at--) options[at] = options[at - 1];
  options[at] = option;
}

/** Forty scrambled bits, so that thousands of them add up without rounding. */
function keyOf(layout: number): number {
  return (scramble(2 * layout + 1) >>> 12) * 2 ** 20 + (scramble(2 * layout + 2) >>> 12);
}

function scramble(value: number): number {
  const once = Math.imul(value, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return Math.imul(twice ^ (twice >>> 13), 0xc2b2ae35);
}
