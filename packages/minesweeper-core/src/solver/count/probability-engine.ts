// Counts a whole position's layouts, and from that each cell's chance of a mine. Regions are
// counted apart and combined by convolution over their numbers of mines. The interior (the unknown
// cells that touch no number) takes the remaining mines, which a binomial coefficient counts.

import type { Budget } from '../budget.ts';
import { CellState, type Grid } from '../grid.ts';
import { computeGroupChances, countRegion } from './count-region.ts';
import { chanceOf, fromLogs, LOG_ZERO, logChoose, logSumOfProducts } from './log-weights.ts';
import { type Region, type RegionCounts, RegionFinder } from './regions.ts';
import { EMPTY_TRELLIS, Trellis, type TrellisSize } from './trellis.ts';

/** The layouts of a whole position. */
export interface BoardCount {
  readonly regions: readonly Region[];
  /** How many unknown cells touch no number. */
  readonly interior: number;
  /** Absent if the budget ran out. Some regions are then missing, or have no counts. */
  readonly total: TotalCount | undefined;
  readonly trellisSize: TrellisSize;
}

export interface TotalCount {
  readonly logLayouts: number;
  /** The regions whose count of mines can vary. */
  readonly varying: RegionTree;
  /** How many mines the interior holds when each region has its fewest. */
  readonly interiorMines: number;
  /** For each total in `varying.logWays`, the interior's ways, up to a common factor. */
  readonly logInterior: readonly number[];
}

/** A binary tree of regions. Each node counts layouts by their mines above the fewest possible. */
export interface RegionTree {
  readonly logWays: readonly number[];
  readonly counts: RegionCounts | undefined;
  readonly halves: readonly [RegionTree, RegionTree] | undefined;
}

export interface Chances {
  readonly interiorChance: number;
  readonly isPrecise: boolean;
}

export class ProbabilityEngine {
  readonly grid: Grid;
  readonly trellis = new Trellis();
  readonly #finder: RegionFinder;

  constructor(grid: Grid) {
    this.grid = grid;
    this.#finder = new RegionFinder(grid);
  }

  /**
   * Counts a grid that has been propagated. Given the result from before some trial decisions, it
   * counts only the regions that they changed. All other earlier results become invalid.
   */
  count(budget: Budget, earlier?: BoardCount): BoardCount {
    const { grid, trellis } = this;
    trellis.shrinkTo(earlier?.trellisSize ?? EMPTY_TRELLIS);
    const regions = this.#finder.find(earlier?.regions ?? [], budget);
    // Small regions go first, so that one which is too hard does not starve the others.
    if (!earlier) regions.sort((a, b) => a.cells.length - b.cells.length);
    const regionCounts: RegionCounts[] = [];
    let interior = grid.unknownCount;
    for (const region of regions) {
      region.counts ??= countRegion(region, trellis, budget);
      if (region.counts) regionCounts.push(region.counts);
      interior -= region.cells.length;
    }
    const total = budget.isSpent
      ? undefined
      : combine(regionCounts, interior, grid.minesLeft, budget);
    return { regions, interior, total, trellisSize: trellis.size };
  }

  /** Sets the chance of every group. The count must have found some layout. */
  computeChances(
    { regions, interior }: BoardCount,
    { varying, interiorMines, logInterior }: TotalCount,
  ): Chances {
    let isPrecise = this.#computeTreeChances(varying, logInterior);
    for (const { counts } of regions) {
      // Nothing outside it can change the chances in a region with a fixed count of mines.
      if (counts?.logWays.length === 1 && Number.isNaN(counts.groups[0].chance)) {
        isPrecise = computeGroupChances(counts, [1], this.trellis) && isPrecise;
      }
    }
    let mine = 0;
    let safe = 0;
    const weights = fromLogs(varying.logWays.map((log, extra) => log + logInterior[extra]));
    for (let extra = 0; extra < weights.length; extra++) {
      mine += weights[extra] * (interiorMines - extra);
      safe += weights[extra] * (interior - interiorMines + extra);
    }
    return { interiorChance: chanceOf(mine, safe), isPrecise };
  }

  /** `logRest` holds, for each total in the node's `logWays`, the ways to fill the rest. */
  #computeTreeChances({ counts, halves }: RegionTree, logRest: readonly number[]): boolean {
    if (counts) return computeGroupChances(counts, fromLogs(logRest), this.trellis);
    if (!halves) return true;
    const computeHalf = (half: RegionTree, other: RegionTree): boolean =>
      this.#computeTreeChances(
        half,
        half.logWays.map((_, extra) => logSumOfProducts(other.logWays, logRest, extra, 1)),
      );
    const isFirstPrecise = computeHalf(halves[0], halves[1]);
    return computeHalf(halves[1], halves[0]) && isFirstPrecise;
  }
}

/** The unknown cells that touch no number, row by row. */
export function interiorCells(grid: Grid): number[] {
  return grid.cellsKnownAs(CellState.Unknown).filter((cell) => !grid.touchesNumber(cell));
}

const NO_REGIONS: RegionTree = { logWays: [0], counts: undefined, halves: undefined };
const NO_LAYOUTS: TotalCount = {
  logLayouts: LOG_ZERO,
  varying: NO_REGIONS,
  interiorMines: 0,
  logInterior: [LOG_ZERO],
};

function combine(
  regionCounts: readonly RegionCounts[],
  interior: number,
  mines: number,
  budget: Budget,
): TotalCount | undefined {
  const leaves: RegionTree[] = [];
  let interiorMines = mines;
  let spread = 0;
  let logFixed = 0;
  for (const counts of regionCounts) {
    const { logWays } = counts;
    if (logWays.length === 0) return NO_LAYOUTS;
    interiorMines -= counts.fewest;
    spread += logWays.length - 1;
    if (logWays.length === 1) logFixed += logWays[0];
    else leaves.push({ logWays, counts, halves: undefined });
  }
  const leastExtra = Math.max(0, interiorMines - interior);
  const mostExtra = Math.min(spread, interiorMines);
  if (leastExtra > mostExtra) return NO_LAYOUTS;
  if (!budget.spend((spread * spread) / 2)) return undefined;

  const varying = leaves.length === 0 ? NO_REGIONS : convolve(leaves, 0, leaves.length);
  const logInterior = varying.logWays.map(() => LOG_ZERO);
  logInterior[leastExtra] = 0;
  for (let extra = leastExtra; extra < mostExtra; extra++) {
    const inside = interiorMines - extra;
    logInterior[extra + 1] = logInterior[extra] + Math.log(inside / (interior - inside + 1));
  }
  const logLayouts =
    logFixed +
    logChoose(interior, interiorMines - leastExtra) +
    logSumOfProducts(varying.logWays, logInterior, 0, 1);
  return { logLayouts, varying, interiorMines, logInterior };
}

/** Convolves by halves, so that the backward pass can reuse the partial results. */
function convolve(leaves: readonly RegionTree[], first: number, end: number): RegionTree {
  if (end - first === 1) return leaves[first];
  const middle = (first + end) >> 1;
  const a = convolve(leaves, first, middle);
  const b = convolve(leaves, middle, end);
  const logWays: number[] = [];
  for (let extra = 0; extra < a.logWays.length + b.logWays.length - 1; extra++) {
    logWays.push(logSumOfProducts(a.logWays, b.logWays, extra, -1));
  }
  return { logWays, counts: undefined, halves: [a, b] };
}
