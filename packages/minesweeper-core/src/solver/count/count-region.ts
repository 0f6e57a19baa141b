// Counts one region's layouts by dynamic programming over its groups: the forward–backward
// algorithm on a trellis. The forward pass gives the layouts for each number of mines. The backward
// pass takes a weight for each number of mines, and gives each group's chance of a mine.
// An entry is one cell of the table: a state of the trellis, with a total of mines placed so far.

import type { Budget } from '../budget.ts';
import { orderGroups } from './group-order.ts';
import { chanceOf, MIN_WEIGHT } from './log-weights.ts';
import type { Group, Region, RegionCounts } from './regions.ts';
import type { Trellis } from './trellis.ts';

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

/** A weight cannot overflow a float within this many layers. */
const LAYERS_PER_RESCALE = 16;
/** Below this total, weights that were raised to `MIN_WEIGHT` could show in the result. */
const MIN_PRECISE_TOTAL = 1e-80;
/** Costs are in units of the budget. */
const COST_PER_EDGE = 8;
/** An entry is charged for its memory as well as for its arithmetic. */
const COST_PER_ENTRY = 6;

/** The forward pass. Returns nothing if the budget runs out. */
export function countRegion(
  region: Region,
  trellis: Trellis,
  budget: Budget,
): RegionCounts | undefined {
  const order = orderGroups(region, budget);
  if (!order) return undefined;
  const { groups } = order;
  const firstEdges = [trellis.edges];
  const firstEntries = [trellis.entries];
  let firstState = trellis.states;
  const costPerEdge = COST_PER_EDGE + trellis.startRegion(order.slots);
  let logScale = 0;
  for (let layer = 0; layer < groups.length; layer++) {
    const group = groups[layer];
    const nextState = trellis.states;
    const mostEdges = (nextState - firstState) * (group.cells.length + 1);
    if (!budget.spend(mostEdges * costPerEdge)) return undefined;
    trellis.addLayer(firstState, group);
    firstState = nextState;
    if (firstState === trellis.states) {
      return { fewest: 0, logWays: [], groups: [group], firstEdges, firstEntries };
    }
    if (!budget.spend(trellis.countEntries(firstState) * COST_PER_ENTRY)) return undefined;
    firstEdges.push(trellis.edges);
    firstEntries.push(trellis.entries);
    trellis.addEntries(firstState);
    carryForward(trellis, group, firstEdges[layer]);
    if ((layer + 1) % LAYERS_PER_RESCALE === 0) {
      logScale += Math.log(rescale(trellis.forward, firstEntries[layer + 1], trellis.entries));
    }
  }
  // Every clue has all its mines by now, so the last layer is a single state.
  const logWays: number[] = [];
  for (let entry = trellis.firstEntry[firstState]; entry < trellis.entries; entry++) {
    logWays.push(Math.log(trellis.forward[entry]) + logScale);
  }
  firstEntries.push(trellis.entries);
  return { fewest: trellis.fewest[firstState], logWays, groups, firstEdges, firstEntries };
}

function carryForward(trellis: Trellis, group: Group, firstEdge: number): void {
  const { from, to, mines, fewest, most, firstEntry, forward } = trellis;
  const choose = CHOOSE[group.cells.length];
  for (let edge = firstEdge; edge < trellis.edges; edge++) {
    const state = from[edge];
    const ways = choose[mines[edge]];
    const source = firstEntry[state];
    const target = firstEntry[to[edge]] + fewest[state] + mines[edge] - fewest[to[edge]];
    for (let extra = most[state] - fewest[state]; extra >= 0; extra--) {
      forward[target + extra] += ways * forward[source + extra];
    }
  }
}

/**
 * The backward pass: sets every group's chance. `weights` says, for each total in `logWays`, how
 * much the rest of the board favours that many mines. Returns whether the chances are precise;
 * those of 0 and 1 always are.
 */
export function computeGroupChances(
  counts: RegionCounts,
  weights: readonly number[],
  trellis: Trellis,
): boolean {
  const { groups, firstEdges, firstEntries } = counts;
  const { from, to, mines, fewest, most, firstEntry, forward } = trellis;
  // For each entry, the weight of all the ways to go on from there.
  const backward = trellis.backwardWeights(firstEntries[groups.length + 1]);
  const lastLayer = firstEntries[groups.length];
  for (let entry = firstEntries[0]; entry < lastLayer; entry++) backward[entry] = 0;
  for (let extra = 0; extra < weights.length; extra++) backward[lastLayer + extra] = weights[extra];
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
        const onward = ways * backward[target + extra];
        backward[source + extra] += onward;
        weight += forward[source + extra] * onward;
      }
      mine += weight * mines[edge];
      safe += weight * (size - mines[edge]);
    }
    groups[layer].chance = chanceOf(mine, safe);
    if (mine + safe < MIN_PRECISE_TOTAL) isPrecise = false;
    if (layer % LAYERS_PER_RESCALE === 0) {
      rescale(backward, firstEntries[layer], firstEntries[layer + 1]);
    }
  }
  return isPrecise;
}

/** Divides a layer's weights by the largest, and returns that. */
function rescale(weights: Float64Array, first: number, end: number): number {
  let largest = 0;
  for (let entry = first; entry < end; entry++) largest = Math.max(largest, weights[entry]);
  for (let entry = first; entry < end; entry++) {
    if (weights[entry] > 0) weights[entry] = Math.max(weights[entry] / largest, MIN_WEIGHT);
  }
  return largest;
}
