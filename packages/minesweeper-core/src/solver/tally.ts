import type { Budget } from './budget.ts';
import type { Group, Region } from './regions.ts';
import { planSweep } from './sweep.ts';
import type { Trellis } from './trellis.ts';
import { chanceOf, LEAST_WEIGHT } from './weights.ts';

/** A region's layouts, counted by how many mines they hold. */
export interface Tally {
  readonly fewest: number;
  /** The logarithm of the number of layouts with `fewest` mines, one more, and so on. May be empty. */
  readonly logWays: readonly number[];
  /** In the order of the sweep. If there is no layout, only the group at which it got stuck. */
  readonly groups: readonly Group[];
  /** Where each group's edges begin in the trellis, and where the last one's end. */
  readonly firstEdges: readonly number[];
  /** Where each layer's entries begin, and where the last one's end. */
  readonly firstEntries: readonly number[];
}

/** Pascal's triangle: the ways to put some mines in a group. */
const CHOOSE = [
  [1],
  [1, 1],
  [1, 2, 1],
  [1, 3, 3, 1],
  [1, 4, 6, 4, 1],
  [1, 5, 10, 10, 5, 1],
  [1, 6, 15, 20, 15, 6, 1],
  [1, 7, 21, 35, 35, 21, 7, 1],
  [1, 8, 28, 56, 70, 56, 28, 8, 1],
];

/** So few layers cannot grow a weight past what a float holds. */
const LAYERS_PER_RESCALE = 16;
/** Below this total, weights that were raised to `LEAST_WEIGHT` could show in the result. */
const LEAST_PRECISE_TOTAL = 1e-80;
const NODES_PER_EDGE = 8;
/** An entry is charged for its memory as well as for its arithmetic. */
const NODES_PER_ENTRY = 6;

/** Counts a region's layouts in one sweep, unless the budget runs out. */
export function tallyRegion(region: Region, trellis: Trellis, budget: Budget): Tally | undefined {
  const sweep = planSweep(region, budget);
  if (!sweep) return undefined;
  const { groups } = sweep;
  const firstEdges = [trellis.edges];
  const firstEntries = [trellis.entries];
  let firstState = trellis.states;
  const nodesPerEdge = NODES_PER_EDGE + trellis.startSweep(sweep.slots);
  let logScale = 0;
  for (let layer = 0; layer < groups.length; layer++) {
    const group = groups[layer];
    const nextState = trellis.states;
    const mostEdges = (nextState - firstState) * (group.cells.length + 1);
    if (!budget.spend(mostEdges * nodesPerEdge)) return undefined;
    trellis.addLayer(firstState, group);
    firstState = nextState;
    if (firstState === trellis.states) {
      return { fewest: 0, logWays: [], groups: [group], firstEdges, firstEntries };
    }
    if (!budget.spend(trellis.countEntries(firstState) * NODES_PER_ENTRY)) return undefined;
    firstEdges.push(trellis.edges);
    firstEntries.push(trellis.entries);
    trellis.addEntries(firstState);
    carryForward(trellis, group, firstEdges[layer]);
    if ((layer + 1) % LAYERS_PER_RESCALE === 0) {
      logScale += Math.log(rescale(trellis.before, firstEntries[layer + 1], trellis.entries));
    }
  }
  // Every number is finished by now, so the last layer is a single state.
  const logWays: number[] = [];
  for (let entry = trellis.firstEntry[firstState]; entry < trellis.entries; entry++) {
    logWays.push(Math.log(trellis.before[entry]) + logScale);
  }
  firstEntries.push(trellis.entries);
  return { fewest: trellis.fewest[firstState], logWays, groups, firstEdges, firstEntries };
}

function carryForward(trellis: Trellis, group: Group, firstEdge: number): void {
  const { from, to, mines, fewest, most, firstEntry, before } = trellis;
  const choose = CHOOSE[group.cells.length];
  for (let edge = firstEdge; edge < trellis.edges; edge++) {
    const state = from[edge];
    const ways = choose[mines[edge]];
    const source = firstEntry[state];
    const target = firstEntry[to[edge]] + fewest[state] + mines[edge] - fewest[to[edge]];
    for (let extra = most[state] - fewest[state]; extra >= 0; extra--) {
      before[target + extra] += ways * before[source + extra];
    }
  }
}

/**
 * Sets every group's chance by sweeping back. `weights` says, for each entry of `logWays`, how
 * much the rest of the board favours that many mines. Returns whether the chances are precise;
 * those of 0 and 1 always are.
 */
export function weighGroups(tally: Tally, weights: readonly number[], trellis: Trellis): boolean {
  const { groups, firstEdges, firstEntries } = tally;
  const { from, to, mines, fewest, most, firstEntry, before } = trellis;
  // For each entry, the weight of all the ways to go on from there.
  const after = trellis.spaceForAfter(firstEntries[groups.length + 1]);
  const lastLayer = firstEntries[groups.length];
  for (let entry = firstEntries[0]; entry < lastLayer; entry++) after[entry] = 0;
  for (let extra = 0; extra < weights.length; extra++) after[lastLayer + extra] = weights[extra];
  let isPrecise = true;
  for (let layer = groups.length - 1; layer >= 0; layer--) {
    const size = groups[layer].cells.length;
    const choose = CHOOSE[size];
    let mine = 0;
    let safe = 0;
    for (let edge = firstEdges[layer]; edge < firstEdges[layer + 1]; edge++) {
      const state = from[edge];
      const ways = choose[mines[edge]];
      const source = firstEntry[state];
      const target = firstEntry[to[edge]] + fewest[state] + mines[edge] - fewest[to[edge]];
      let weight = 0;
      for (let extra = most[state] - fewest[state]; extra >= 0; extra--) {
        const onward = ways * after[target + extra];
        after[source + extra] += onward;
        weight += before[source + extra] * onward;
      }
      mine += weight * mines[edge];
      safe += weight * (size - mines[edge]);
    }
    groups[layer].chance = chanceOf(mine, safe);
    if (mine + safe < LEAST_PRECISE_TOTAL) isPrecise = false;
    if (layer % LAYERS_PER_RESCALE === 0) {
      rescale(after, firstEntries[layer], firstEntries[layer + 1]);
    }
  }
  return isPrecise;
}

/** Divides a layer's weights by the largest, and returns that. */
function rescale(weights: Float64Array, first: number, end: number): number {
  let largest = 0;
  for (let entry = first; entry < end; entry++) largest = Math.max(largest, weights[entry]);
  for (let entry = first; entry < end; entry++) {
    if (weights[entry] > 0) weights[entry] = Math.max(weights[entry] / largest, LEAST_WEIGHT);
  }
  return largest;
}
