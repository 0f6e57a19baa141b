// Perfect play for small endgames. It lists every remaining layout by backtracking, then searches
// the game tree with memoisation and branch and bound, and returns the guess that wins most
// layouts.

import type { Budget } from '../budget.ts';
import { CellState, type Grid } from '../grid.ts';

/** What a mine shows in `Layouts`, next to the numbers 0 to 8. */
const MINE = 9;

/** Every way to fill some unknown cells. */
interface Layouts {
  readonly cells: readonly number[];
  readonly count: number;
  /** For each of `cells`, what it would show in each layout. */
  readonly shows: readonly Uint8Array[];
}

const COST_PER_DECISION = 16;
/** Listing and searching both recurse once for each cell, and must not run out of stack. */
const MAX_CELLS = 512;

/**
 * Lists the `count` layouts of `mines` mines in `cells`, which must touch no other unknown cell.
 * It is quickest with the cells that touch numbers first.
 */
export function listLayouts(
  grid: Grid,
  cells: readonly number[],
  mines: number,
  count: number,
  budget: Budget,
): Layouts | undefined {
  if (cells.length > MAX_CELLS || !budget.spend(cells.length * count)) return undefined;
  const table = new Uint8Array(cells.length * count);
  const shows = cells.map((_, index) => table.subarray(index * count, (index + 1) * count));
  const minesElsewhere = grid.minesLeft - mines;
  const unknown = cells.filter((cell) => grid.known[cell] === CellState.Unknown);
  const cellsElsewhere = grid.unknownCount - unknown.length;
  let found = 0;

  const fillFrom = (first: number): void => {
    const minesLeft = grid.minesLeft - minesElsewhere;
    if (minesLeft < 0 || minesLeft > grid.unknownCount - cellsElsewhere) return;
    let next = first;
    while (next < cells.length && grid.known[cells[next]] !== CellState.Unknown) next++;
    if (next < cells.length) {
      tryCell(next, false);
      tryCell(next, true);
      return;
    }
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      shows[index][found] = grid.known[cell] === CellState.Mine ? MINE : grid.minesAround(cell);
    }
    found++;
  };
  const tryCell = (index: number, isMine: boolean): void => {
    if (found === count || !budget.spend(COST_PER_DECISION)) return;
    const before = grid.decided;
    grid.decide(cells[index], isMine);
    if (grid.propagate()) fillFrom(index + 1);
    grid.undoTo(before);
  };

  fillFrom(0);
  return found === count ? { cells, count, shows } : undefined;
}

const COST_PER_POSITION = 100;
/** Two keys below this add up in a float without rounding. */
const KEY_LIMIT = 2 ** 52;

/** The guess that wins most often, found by searching the whole game tree, if the budget allows. */
export function searchEndgame(layouts: Layouts, budget: Budget): number | undefined {
  const cell = new EndgameSearch(layouts, budget).bestCell();
  return budget.isSpent ? undefined : cell;
}

/** A cell to open, and how many layouts perfect play wins from there. */
export interface EndgameMove {
  readonly cell: number;
  readonly wins: number;
}

/** The `limit` moves that win most often, best first, if the budget allows. */
export function rankEndgame(
  layouts: Layouts,
  limit: number,
  budget: Budget,
): EndgameMove[] | undefined {
  const moves = new EndgameSearch(layouts, budget).bestMoves(limit);
  return budget.isSpent ? undefined : moves;
}

/** A cell that can show more than one number, and in how many layouts it is safe. */
interface Move {
  readonly index: number;
  readonly shows: Uint8Array;
  readonly safe: number;
}

/**
 * A position is the set of layouts that are still possible: a slice of `#order`. Each search
 * takes a number of wins to beat, and may stop with an upper bound that does not beat it.
 */
class EndgameSearch {
  readonly #layouts: Layouts;
  readonly #budget: Budget;
  readonly #order: Int32Array;
  readonly #scratch: Int32Array;
  /** A position's key is the sum of its layouts' keys, modulo `KEY_LIMIT`. */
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
    // If every cell is dead, only one layout can be won, so any cell that may be safe will do.
    this.#bestIndex = shows.findIndex((column) => column.some((shown) => shown !== MINE));
    this.#search(0, count, all, 0);
    return cells[this.#bestIndex];
  }

  bestMoves(limit: number): EndgameMove[] {
    const { cells, count, shows } = this.#layouts;
    const moves: Move[] = [];
    shows.forEach((column, index) => {
      const safe = column.reduce((sum, shown) => (shown === MINE ? sum : sum + 1), 0);
      const changesNothing = column.every((shown) => shown === column[0]);
      if (!changesNothing) insertBySafety(moves, { index, shows: column, safe });
    });
    const best: EndgameMove[] = [];
    for (const move of moves) {
      const toBeat = best[limit - 1]?.wins ?? 0;
      if (move.safe <= toBeat) break;
      const wins = this.#reveal(move.shows, 0, count, moves, toBeat);
      if (wins > toBeat) best.push({ cell: cells[move.index], wins });
      best.sort((a, b) => b.wins - a.wins);
      // No move is better than a safe one.
      if (move.safe === count) break;
    }
    return best.slice(0, limit);
  }

  #wins(first: number, end: number, moves: readonly Move[], toBeat: number): number {
    if (end - first === 1) return 1;
    let key = 0;
    for (let at = first; at < end; at++) {
      key += this.#keys[this.#order[at]];
      if (key >= KEY_LIMIT) key -= KEY_LIMIT;
    }
    const known = this.#memo.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const wins = this.#search(first, end, moves, toBeat);
    this.#memo.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  #search(first: number, end: number, earlier: readonly Move[], toBeat: number): number {
    const order = this.#order;
    const size = end - first;
    if (!this.#budget.spend(COST_PER_POSITION + size * earlier.length)) return 1;
    const isRoot = size === order.length;
    const moves: Move[] = [];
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
      insertBySafety(moves, { index, shows, safe: size - mines });
    }
    let best = 1;
    for (const { index, shows, safe } of moves) {
      if (safe <= Math.max(best, toBeat)) return Math.max(best, safe);
      const wins = this.#reveal(shows, first, end, moves, Math.max(best, toBeat));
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
    moves: readonly Move[],
    toBeat: number,
  ): number {
    const ends = this.#sortBy(shows, first, end);
    let possible = ends[MINE - 1] - first;
    let start = first;
    for (let number = 0; number < MINE && possible > toBeat; number++) {
      const size = ends[number] - start;
      if (size === 0) continue;
      const others = possible - size;
      possible = others + this.#wins(start, ends[number], moves, toBeat - others);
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

function insertBySafety(moves: Move[], move: Move): void {
  let at = moves.length;
  for (; at > 0 && moves[at - 1].safe < move.safe; at--) moves[at] = moves[at - 1];
  moves[at] = move;
}

/** A 52-bit hash, as in Zobrist hashing. */
function keyOf(layout: number): number {
  return (scramble(2 * layout + 1) >>> 6) * 2 ** 26 + (scramble(2 * layout + 2) >>> 6);
}

function scramble(value: number): number {
  const once = Math.imul(value, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return Math.imul(twice ^ (twice >>> 13), 0xc2b2ae35);
}
