import type { Budget } from './budget.ts';
import type { Grid } from './grid.ts';
import { type Region, RegionFinder } from './regions.ts';
import { type Tally, tallyRegion, weighGroups } from './tally.ts';
import { type Extent, NOTHING_STORED, Trellis } from './trellis.ts';
import { chanceOf, fromLogs, logChoose, logSumOfProducts, NONE } from './weights.ts';

/** The layouts of a whole position. */
export interface Census {
  readonly regions: readonly Region[];
  /** How many unknown cells touch no number. */
  readonly interior: number;
  /** Absent if the budget ran out. Some regions are then missing, or have no tally. */
  readonly total: Total | undefined;
  readonly extent: Extent;
}

export interface Total {
  readonly logLayouts: number;
  /** The regions whose count of mines can vary. */
  readonly varying: Union;
  /** How many mines the interior holds when each region has its fewest. */
  readonly spare: number;
  /** For each entry of `varying.logWays`, the interior's ways, up to a common factor. */
  readonly logInterior: readonly number[];
}

/** Regions taken together: their layouts, by how many mines they hold beyond their fewest. */
interface Union {
  readonly logWays: readonly number[];
  readonly tally: Tally | undefined;
  readonly halves: readonly [Union, Union] | undefined;
}

export interface Weighing {
  readonly interiorChance: number;
  readonly isPrecise: boolean;
}

/** Counts the layouts that fit a grid, as it changes. */
export class Counter {
  readonly grid: Grid;
  readonly trellis = new Trellis();
  readonly #finder: RegionFinder;

  constructor(grid: Grid) {
    this.grid = grid;
    this.#finder = new RegionFinder(grid);
  }

  /**
   * Takes a census of a grid that has been propagated. Given the census from before some
   * supposition, it counts only what that changed. Every other earlier census becomes void.
   */
  count(budget: Budget, earlier?: Census): Census {
    const { grid, trellis } = this;
    trellis.shrinkTo(earlier?.extent ?? NOTHING_STORED);
    const regions = this.#finder.find(earlier?.regions ?? [], budget);
    // Small regions go first, so that one which is too hard does not starve the others.
    if (!earlier) regions.sort((a, b) => a.cells.length - b.cells.length);
    const tallies: Tally[] = [];
    let interior = grid.unknownCount;
    for (const region of regions) {
      region.tally ??= tallyRegion(region, trellis, budget);
      if (region.tally) tallies.push(region.tally);
      interior -= region.cells.length;
    }
    const total = budget.isSpent ? undefined : addUp(tallies, interior, grid.minesLeft, budget);
    return { regions, interior, total, extent: trellis.extent };
  }

  /** Sets the chance of every group, in a census that found some layout. */
  weigh({ regions, interior }: Census, { varying, spare, logInterior }: Total): Weighing {
    let isPrecise = this.#weighUnion(varying, logInterior);
    for (const { tally } of regions) {
      // Nothing outside it can change the chances in a region with a fixed count of mines.
      if (tally?.logWays.length === 1 && Number.isNaN(tally.groups[0].chance)) {
        isPrecise = weighGroups(tally, [1], this.trellis) && isPrecise;
      }
    }
    let mine = 0;
    let safe = 0;
    const weights = fromLogs(varying.logWays.map((log, extra) => log + logInterior[extra]));
    for (let extra = 0; extra < weights.length; extra++) {
      mine += weights[extra] * (spare - extra);
      safe += weights[extra] * (interior - spare + extra);
    }
    return { interiorChance: chanceOf(mine, safe), isPrecise };
  }

  /** `logRest` holds, for each entry of the union's `logWays`, the ways to fill all else. */
  #weighUnion({ tally, halves }: Union, logRest: readonly number[]): boolean {
    if (tally) return weighGroups(tally, fromLogs(logRest), this.trellis);
    if (!halves) return true;
    const weighHalf = (half: Union, other: Union): boolean =>
      this.#weighUnion(
        half,
        half.logWays.map((_, extra) => logSumOfProducts(other.logWays, logRest, extra, 1)),
      );
    const isFirstPrecise = weighHalf(halves[0], halves[1]);
    return weighHalf(halves[1], halves[0]) && isFirstPrecise;
  }
}

const NO_REGIONS: Union = { logWays: [0], tally: undefined, halves: undefined };
const NO_LAYOUTS: Total = { logLayouts: NONE, varying: NO_REGIONS, spare: 0, logInterior: [NONE] };

function addUp(
  tallies: readonly Tally[],
  interior: number,
  mines: number,
  budget: Budget,
): Total | undefined {
  const leaves: Union[] = [];
  let spare = mines;
  let spread = 0;
  let logFixed = 0;
  for (const tally of tallies) {
    const { logWays } = tally;
    if (logWays.length === 0) return NO_LAYOUTS;
    spare -= tally.fewest;
    spread += logWays.length - 1;
    if (logWays.length === 1) logFixed += logWays[0];
    else leaves.push({ logWays, tally, halves: undefined });
  }
  const leastExtra = Math.max(0, spare - interior);
  const mostExtra = Math.min(spread, spare);
  if (leastExtra > mostExtra) return NO_LAYOUTS;
  if (!budget.spend((spread * spread) / 2)) return undefined;

  const varying = leaves.length === 0 ? NO_REGIONS : unite(leaves, 0, leaves.length);
  const logInterior = varying.logWays.map(() => NONE);
  logInterior[leastExtra] = 0;
  for (let extra = leastExtra; extra < mostExtra; extra++) {
    const inside = spare - extra;
    logInterior[extra + 1] = logInterior[extra] + Math.log(inside / (interior - inside + 1));
  }
  const logLayouts =
    logFixed +
    logChoose(interior, spare - leastExtra) +
    logSumOfProducts(varying.logWays, logInterior, 0, 1);
  return { logLayouts, varying, spare, logInterior };
}

/** Unites by halves, so that each region's view of all the others costs little more than the sum. */
function unite(leaves: readonly Union[], first: number, end: number): Union {
  if (end - first === 1) return leaves[first];
  const middle = (first + end) >> 1;
  const a = unite(leaves, first, middle);
  const b = unite(leaves, middle, end);
  const logWays: number[] = [];
  for (let extra = 0; extra < a.logWays.length + b.logWays.length - 1; extra++) {
    logWays.push(logSumOfProducts(a.logWays, b.logWays, extra, -1));
  }
  return { logWays, tally: undefined, halves: [a, b] };
}
