// What the features of a counted position are read from: each unknown cell's chance of a mine,
// and where it lies relative to the frontier. One survey is refilled for position after position.

import type { BoardCount } from '../../count/probability-engine.ts';
import { CellState, type Grid } from '../../grid.ts';
import { ALL_AROUND, clearLowestBit, lowestBit, sizeOf } from '../../neighbours.ts';

/** In `regionOf` and `groupOf`, a cell that touches no number. */
export const INTERIOR = -1;

export class Survey {
  readonly grid: Grid;
  /** For every cell. Those off the board count as mines, since they too never show a number. */
  readonly chances: Float64Array;
  readonly regionOf: Int16Array;
  readonly groupOf: Int16Array;
  /** For each unknown cell, how many of its neighbours are on the frontier. */
  readonly frontierAround: Uint8Array;
  interiorChance = 0;
  /** The unknown cells that touch a number, region by region. */
  frontier: number[] = [];
  /** The interior cells that lie next to the frontier, a decided cell or the board's edge. */
  rim: number[] = [];
  /** The cells that are proved safe, and not open yet. */
  safe: number[] = [];

  constructor(grid: Grid) {
    const { length } = grid.known;
    this.grid = grid;
    this.chances = new Float64Array(length);
    this.regionOf = new Int16Array(length);
    this.groupOf = new Int16Array(length);
    this.frontierAround = new Uint8Array(length);
  }

  /** The groups' chances must be up to date, and every certain cell decided. */
  update({ regions }: BoardCount, interiorChance: number): void {
    const { known, unknownAround, steps } = this.grid;
    const { chances, regionOf, groupOf, frontierAround } = this;
    this.interiorChance = interiorChance;
    chances.fill(interiorChance);
    regionOf.fill(INTERIOR);
    groupOf.fill(INTERIOR);
    frontierAround.fill(0);
    this.frontier = [];
    for (let region = 0, group = 0; region < regions.length; region++) {
      for (const { cells, chance } of regions[region].groups) {
        group++;
        for (const cell of cells) {
          if (known[cell] !== CellState.Unknown) continue;
          this.frontier.push(cell);
          chances[cell] = chance;
          regionOf[cell] = region;
          groupOf[cell] = group;
          for (let rest = unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
            frontierAround[cell + steps[lowestBit(rest)]]++;
          }
        }
      }
    }
    this.rim = [];
    this.safe = [];
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === CellState.Unknown) {
        const isDeep = unknownAround[cell] === ALL_AROUND && frontierAround[cell] === 0;
        if (!isDeep && regionOf[cell] === INTERIOR) this.rim.push(cell);
      } else {
        chances[cell] = this.grid.neverOpens(cell) ? 1 : 0;
        if (known[cell] === CellState.Safe) this.safe.push(cell);
      }
    }
  }

  interiorAround(cell: number): number {
    return sizeOf(this.grid.unknownAround[cell]) - this.frontierAround[cell];
  }

  /** The chance that a set of cells around `centre` holds no mine, if they were independent. */
  allSafe(centre: number, set: number): number {
    let chance = 1;
    for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
      chance *= 1 - this.chances[centre + this.grid.steps[lowestBit(rest)]];
    }
    return chance;
  }

  /** The same for a mine in every one of them. */
  allMines(centre: number, set: number): number {
    let chance = 1;
    for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
      chance *= this.chances[centre + this.grid.steps[lowestBit(rest)]];
    }
    return chance;
  }
}
