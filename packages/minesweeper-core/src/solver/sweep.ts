import { sizeOf } from './around.ts';
import type { Budget } from './budget.ts';
import type { Clue, Group, Region } from './regions.ts';

/** An order in which to pass a region's groups. */
export interface Sweep {
  readonly groups: Group[];
  /** The most numbers that are ever part-way passed. Counting is exponential in this. */
  readonly slots: number;
}

/** Plans a narrow sweep, and gives each clue a slot that is its own while it is part-way passed. */
export function planSweep(region: Region, budget: Budget): Sweep | undefined {
  const groups: Group[] = [];
  const slots: (Clue | undefined)[] = [];
  let next: Clue | undefined = region.clues[region.clues.length - 1];
  while (next) {
    for (const group of next.groups) {
      if (group.isOrdered) continue;
      group.isOrdered = true;
      groups.push(group);
      for (const clue of group.clues) {
        if (clue.slot < 0) takeSlot(slots, clue);
      }
      for (const clue of group.clues) {
        clue.ahead -= group.cells.length;
        if (clue.ahead === 0) slots[clue.slot] = undefined;
      }
    }
    if (!budget.spend(4 * slots.length)) return undefined;
    next = cheapestToFinish(slots);
  }
  for (const clue of region.clues) clue.ahead = sizeOf(clue.unknownAround);
  return { groups, slots: slots.length };
}

function takeSlot(slots: (Clue | undefined)[], clue: Clue): void {
  clue.slot = 0;
  while (clue.slot < slots.length && slots[clue.slot]) clue.slot++;
  slots[clue.slot] = clue;
}

/** The started clue whose remaining groups would start the fewest others. */
function cheapestToFinish(slots: readonly (Clue | undefined)[]): Clue | undefined {
  let cheapest: Clue | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const clue of slots) {
    if (!clue) continue;
    let cost = clue.ahead;
    for (const group of clue.groups) {
      if (group.isOrdered) continue;
      for (const other of group.clues) cost += other.slot < 0 ? 4 : 0;
    }
    if (cost < lowest) {
      lowest = cost;
      cheapest = clue;
    }
  }
  return cheapest;
}
