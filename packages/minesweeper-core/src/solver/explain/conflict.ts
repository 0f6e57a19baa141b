// Explains why no layout fits a position. It finds minimal unsatisfiable sets of numbers, by binary
// search over the numbers near a contradiction. If the numbers agree, it finds the nearest mine
// total that fits them.

import type { Point } from '@games/kernel';
import { Budget, defaultBudget } from '../budget.ts';
import { LOG_ZERO } from '../count/log-weights.ts';
import { type BoardCount, ProbabilityEngine } from '../count/probability-engine.ts';
import { Grid } from '../grid.ts';
import { sizeOf } from '../neighbours.ts';
import { deduceFromPairs } from '../pairs.ts';
import { COVERED, type Position, readPosition, survivedMines } from '../position.ts';

export interface Conflict {
  /** Sets of numbers that no layout satisfies together. Empty if only the total is at fault. */
  numbers: Point[][];
  /** If the total is at fault: the nearest one that fits. */
  nearestMines: number | null;
}

/** The whole search may do this many times the work allowed for counting the position's layouts. */
const BUDGET_MULTIPLIER = 8;
const COST_PER_NUMBER = 20;

/** An open cell of the grid, and what it shows. */
type Clue = readonly [cell: number, number: number];

/** Why no layout fits a position, or `null` if one does. */
export function findConflict(position: Position): Conflict | null {
  const search = new ConflictSearch(position);
  const numbers = search.findSets();
  const nearestMines = numbers.length === 0 ? search.nearestTotal() : null;
  return numbers.length > 0 || nearestMines !== null ? { numbers, nearestMines } : null;
}

/**
 * Its grid starts with the open cells marked safe but without their numbers. Each check adds a
 * subset of the numbers, and then removes them again.
 */
class ConflictSearch {
  readonly #grid: Grid;
  readonly #engine: ProbabilityEngine;
  readonly #clues: Clue[] = [];
  readonly #workPerCount: number;
  readonly #budget: Budget;

  constructor(position: Position) {
    const { width, height, mines, numbers } = readPosition(position);
    const grid = new Grid(width, height, mines);
    this.#grid = grid;
    this.#engine = new ProbabilityEngine(grid);
    this.#workPerCount = defaultBudget(numbers.length);
    this.#budget = new Budget(BUDGET_MULTIPLIER * this.#workPerCount);
    numbers.forEach((number, index) => {
      if (number === COVERED) return;
      const cell = grid.cellAt(index % width, Math.floor(index / width));
      grid.decide(cell, false);
      this.#clues.push([cell, number]);
    });
    for (const { x, y } of survivedMines(position)) grid.decide(grid.cellAt(x, y), true);
  }

  /** The sets have no number in common, and the numbers outside them agree. */
  findSets(): Point[][] {
    const grid = this.#grid;
    const failsAlone = ([cell, number]: Clue): boolean => {
      const need = number - grid.minesAround(cell);
      return need < 0 || need > sizeOf(grid.unknownAround[cell]);
    };
    const sets = this.#clues.filter(failsAlone).map((clue) => [clue]);
    let rest = this.#clues.filter((clue) => grid.unknownAround[clue[0]] !== 0 && !failsAlone(clue));
    while (!this.#budget.isSpent) {
      const conflictCell = this.#findContradiction(rest);
      if (conflictCell === undefined) break;
      const set = new Set(this.#minimize(this.#sortByDistance(rest, conflictCell)));
      sets.push([...set].sort(([a], [b]) => a - b));
      rest = rest.filter((clue) => !set.has(clue));
    }
    return sets.map((set) => set.map(([cell]) => grid.locate(cell)));
  }

  /** `null` if the position's own total fits, or if the layouts cannot be counted. */
  nearestTotal(): number | null {
    const grid = this.#grid;
    for (const [cell, number] of this.#clues) grid.open(cell, number);
    grid.propagate();
    grid.dropSolvedClues();
    deduceFromPairs(grid);
    const placed = grid.mines - grid.minesLeft;
    const budget = new Budget(this.#workPerCount);
    const counted = this.#engine.count(budget);
    if (!counted.total) {
      const clamped = Math.max(placed, Math.min(grid.mines, placed + grid.unknownCount));
      return clamped === grid.mines ? null : clamped;
    }
    if (counted.total.logLayouts !== LOG_ZERO) return null;

    // A total between the least and the most can be impossible too.
    const [least, most] = rangeOfMines(counted);
    const start = Math.max(least, Math.min(grid.minesLeft, most));
    for (let distance = 0; ; distance++) {
      for (const mines of [start - distance, start + distance]) {
        grid.minesLeft = mines;
        const { total } = this.#engine.count(budget, counted);
        if (!total) return null;
        if (total.logLayouts !== LOG_ZERO) return placed + mines;
      }
    }
  }

  /**
   * A subset of conflicting `clues` from which none can be dropped. The last clue of the shortest
   * prefix that conflicts is needed, and none after it is.
   */
  #minimize(clues: readonly Clue[]): Clue[] {
    const needed: Clue[] = [];
    const conflicts = (length: number): boolean =>
      this.#findContradiction([...needed, ...clues.slice(0, length)]) !== undefined;
    let high = 1;
    while (high < clues.length && !conflicts(high)) high = Math.min(2 * high, clues.length);
    while (high > 0 && !this.#budget.isSpent && !conflicts(0)) {
      for (let low = 0; high - low > 1; ) {
        const middle = (low + high) >> 1;
        if (conflicts(middle)) high = middle;
        else low = middle;
      }
      needed.push(clues[--high]);
    }
    // With the budget spent, the prefix still holds the rest of the conflict.
    return this.#budget.isSpent ? [...needed, ...clues.slice(0, high)] : needed;
  }

  /** If these numbers conflict whatever the mine total, returns a cell near the contradiction. */
  #findContradiction(clues: readonly Clue[]): number | undefined {
    const grid = this.#grid;
    const before = grid.decided;
    const budget = new Budget(this.#workPerCount);
    for (const [cell, number] of clues) grid.open(cell, number);
    const conflictCell =
      grid.propagate() && deduceFromPairs(grid)
        ? this.#engine.count(budget).regions.find(({ counts }) => counts?.logWays.length === 0)
            ?.counts?.groups[0].clues[0].cell
        : grid.conflict;
    for (const [cell, number] of clues) grid.close(cell, number);
    grid.undoTo(before);
    this.#budget.spend(this.#workPerCount - budget.left + COST_PER_NUMBER * clues.length);
    return conflictCell;
  }

  #sortByDistance(clues: readonly Clue[], centre: number): Clue[] {
    const from = this.#grid.locate(centre);
    const distanceOf = ([cell]: Clue): number => {
      const { x, y } = this.#grid.locate(cell);
      return (x - from.x) ** 2 + (y - from.y) ** 2;
    };
    return [...clues].sort((a, b) => distanceOf(a) - distanceOf(b));
  }
}

/** The fewest and the most mines that the unknown cells can hold. */
function rangeOfMines({ regions, interior }: BoardCount): [number, number] {
  let [least, most] = [0, interior];
  for (const { counts } of regions) {
    if (!counts) continue;
    least += counts.fewest;
    most += counts.fewest + counts.logWays.length - 1;
  }
  return [least, most];
}
