import type { GameError } from '@games/kernel';
import { Budget } from './budget.ts';
import { type Census, Counter } from './census.ts';
import { estimateChances } from './estimate.ts';
import { Grid, Known } from './grid.ts';
import { deduceFromPairs } from './pairs.ts';
import { impossibleAt } from './position.ts';
import type { Region } from './regions.ts';
import { weighGroups } from './tally.ts';
import { fromLogs, NONE } from './weights.ts';

/** What counting found out about a position. */
export interface Survey {
  readonly census: Census;
  readonly exact: boolean;
}

/**
 * Works out a position in steps of rising cost. Each step decides cells on the grid, and throws if
 * it finds that no layout fits.
 */
export class Solver {
  readonly grid: Grid;
  readonly counter: Counter;
  /** Each unknown cell's chance of a mine, as of the latest survey. */
  readonly chances: Float64Array;

  constructor(width: number, height: number, mines: number) {
    this.grid = new Grid(width, height, mines);
    this.counter = new Counter(this.grid);
    this.chances = new Float64Array(this.grid.known.length);
  }

  useSingleNumbers(): void {
    if (!this.grid.propagate()) throw this.#conflictAt(this.grid.conflict);
  }

  usePairs(): void {
    this.grid.dropSpentClues();
    if (!deduceFromPairs(this.grid)) throw this.#conflictAt(this.grid.conflict);
  }

  /** Counts layouts, for the chances and for all that is certain. */
  survey(nodes: number): Survey {
    const { grid, counter } = this;
    if (grid.minesLeft < 0 || grid.minesLeft > grid.unknownCount) throw this.#wrongTotal();
    const census = counter.count(new Budget(nodes));
    for (const { tally } of census.regions) {
      if (tally?.logWays.length === 0) throw this.#conflictAt(tally.groups[0].clues[0].cell);
    }
    if (census.total?.logLayouts === NONE) throw this.#wrongTotal();

    let exact = false;
    if (census.total) {
      const { interiorChance, isPrecise } = counter.weigh(census, census.total);
      this.chances.fill(interiorChance);
      exact = isPrecise;
    } else {
      this.#estimate(census.regions);
    }
    for (const { tally } of census.regions) {
      for (const group of tally?.groups ?? []) {
        for (const cell of group.cells) this.chances[cell] = group.chance;
      }
    }
    this.#decideCertain();
    return { census, exact };
  }

  /** Regions that were counted keep all but their tie to the total, which only narrows down. */
  #estimate(regions: readonly Region[]): void {
    const interior = estimateChances(this.grid, this.chances);
    const logOdds = Math.log(interior / (1 - interior));
    for (const { tally } of regions) {
      if (!tally) continue;
      const weights = fromLogs(tally.logWays.map((_, extra) => extra * logOdds));
      weighGroups(tally, weights, this.counter.trellis);
    }
  }

  #decideCertain(): void {
    const { grid, chances } = this;
    for (let cell = 0; cell < chances.length; cell++) {
      const isCertain = chances[cell] === 0 || chances[cell] === 1;
      if (isCertain && grid.known[cell] === Known.Nothing) grid.decide(cell, chances[cell] === 1);
    }
    this.useSingleNumbers();
  }

  #conflictAt(cell: number): GameError {
    return impossibleAt(this.grid.locate(cell), 'shows a number that its surroundings rule out');
  }

  /** No one number is to blame, so this names the first that has a covered neighbour, or any. */
  #wrongTotal(): GameError {
    const { grid } = this;
    const open = grid.cellsKnownAs(Known.Open);
    const isCovered = (cell: number): boolean =>
      grid.known[cell] !== Known.Open && grid.known[cell] !== Known.Outside;
    const cell = open.find((cell) => grid.steps.some((step) => isCovered(cell + step))) ?? open[0];
    const reason = `and the other open cells rule out a mine count of ${grid.mines}`;
    return impossibleAt(grid.locate(cell), reason);
  }
}
