// Splits the frontier (the unknown cells that touch a number) into connected components, called
// regions, by breadth-first search. Within a region, cells that touch the same numbers form a
// group.

import type { Budget } from '../budget.ts';
import { CellState, type Grid } from '../grid.ts';
import { ALL_AROUND, clearLowestBit, lowestBit, sizeOf } from '../neighbours.ts';

/** An open cell with unknown neighbours, as it stood when its region was found. */
export interface Clue {
  readonly cell: number;
  readonly unknownAround: number;
  readonly need: number;
  readonly groups: Group[];
  /** How many of its cells lie in groups that are not counted yet. */
  cellsLeft: number;
  /** Which part of a trellis state's key counts the mines given to it. */
  slot: number;
}

/** Unknown cells that touch the same numbers, so that only how many are mines matters. */
export interface Group {
  readonly cells: number[];
  readonly clues: Clue[];
  isOrdered: boolean;
  /** Each cell's chance of a mine, as last computed. */
  chance: number;
}

/** Numbers that share unknown cells. Only the total of mines ties one region to another. */
export interface Region {
  readonly clues: Clue[];
  readonly groups: Group[];
  readonly cells: number[];
  /** Its layouts, once counted. */
  counts: RegionCounts | undefined;
}

/** A region's layouts, counted by how many mines they hold. */
export interface RegionCounts {
  readonly fewest: number;
  /** The log of the number of layouts with `fewest` mines, one more, and so on. May be empty. */
  readonly logWays: readonly number[];
  /** In the order of counting. If there is no layout, only the group where counting failed. */
  readonly groups: readonly Group[];
  /** Where each group's edges begin in the trellis, and where the last one's end. */
  readonly firstEdges: readonly number[];
  /** Where each layer's entries begin, and where the last one's end. */
  readonly firstEntries: readonly number[];
}

const COST_PER_CLUE = 100;

export class RegionFinder {
  readonly #grid: Grid;
  /** When each cell was last visited. The clock only rises, so the array is never cleared. */
  readonly #visited: Float64Array;
  #time = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#visited = new Float64Array(grid.known.length);
  }

  /**
   * Every region, or some of them if the budget runs out. Those of `earlier` that later decisions
   * have not touched are reused, with their counts.
   */
  find(earlier: readonly Region[], budget: Budget): Region[] {
    const { clues, unknownAround } = this.#grid;
    const visited = this.#visited;
    const start = ++this.#time;
    const unchanged = earlier.filter((region) =>
      region.clues.every((clue) => unknownAround[clue.cell] === clue.unknownAround),
    );
    for (const region of unchanged) {
      for (const clue of region.clues) visited[clue.cell] = start;
    }
    const regions: Region[] = [];
    for (const cell of clues) {
      if (unknownAround[cell] === 0 || visited[cell] >= start) continue;
      const region = this.#grow(cell, budget);
      if (!region) return regions;
      regions.push(region);
    }
    for (const region of unchanged) {
      // A new number may have joined it to another region.
      if (visited[region.clues[0].cell] === start) regions.push(region);
    }
    return regions;
  }

  /** Breadth first, so the region's last clue lies at a far end: a good place to start counting. */
  #grow(first: number, budget: Budget): Region | undefined {
    const { steps } = this.#grid;
    const visited = this.#visited;
    const region: Region = { clues: [], groups: [], cells: [], counts: undefined };
    const start = this.#time + 1;
    this.#clueAt(first, region, start);
    for (const clue of region.clues) {
      if (!budget.spend(COST_PER_CLUE)) return undefined;
      for (let rest = clue.unknownAround; rest !== 0; rest = clearLowestBit(rest)) {
        const cell = clue.cell + steps[lowestBit(rest)];
        if (visited[cell] >= start) continue;
        visited[cell] = start;
        this.#addCell(cell, clue, region, start);
      }
    }
    return region;
  }

  #addCell(cell: number, reachedFrom: Clue, region: Region, start: number): void {
    const { known, steps } = this.#grid;
    const clues: Clue[] = [];
    for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
      const neighbour = cell + steps[lowestBit(rest)];
      if (known[neighbour] === CellState.Open) clues.push(this.#clueAt(neighbour, region, start));
    }
    region.cells.push(cell);
    for (const group of reachedFrom.groups) {
      if (areSame(group.clues, clues)) {
        group.cells.push(cell);
        return;
      }
    }
    const group: Group = { cells: [cell], clues, isOrdered: false, chance: Number.NaN };
    region.groups.push(group);
    for (const clue of clues) clue.groups.push(group);
  }

  /** Each new clue takes one tick, so the time of its visit is also its index in the region. */
  #clueAt(cell: number, region: Region, start: number): Clue {
    if (this.#visited[cell] >= start) return region.clues[this.#visited[cell] - start];
    this.#visited[cell] = ++this.#time;
    const unknownAround = this.#grid.unknownAround[cell];
    const need = this.#grid.need[cell];
    const clue = {
      cell,
      unknownAround,
      need,
      groups: [],
      cellsLeft: sizeOf(unknownAround),
      slot: -1,
    };
    region.clues.push(clue);
    return clue;
  }
}

function areSame(a: readonly Clue[], b: readonly Clue[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index]) return false;
  }
  return true;
}
