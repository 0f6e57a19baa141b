// Chooses the order in which to count a region's groups. It greedily keeps few clues partly
// counted (with some of their groups counted and some not), and returns the groups in that order.

import type { Budget } from '../budget.ts';
import { sizeOf } from '../neighbours.ts';
import type { Clue, Group, Region } from './regions.ts';

export interface GroupOrder {
  readonly groups: Group[];
  /** The most clues that are ever partly counted at once. Counting is exponential in this. */
  readonly slots: number;
}

/** Also gives each clue a slot, which it holds while it is partly counted. */
export function orderGroups(region: Region, budget: Budget): GroupOrder | undefined {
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
        clue.cellsLeft -= group.cells.length;
        if (clue.cellsLeft === 0) slots[clue.slot] = undefined;
      }
    }
    if (!budget.spend(4 * slots.length)) return undefined;
    next = cheapestToComplete(slots);
  }
  for (const clue of region.clues) clue.cellsLeft = sizeOf(clue.unknownAround);
  return { groups, slots: slots.length };
}

function takeSlot(slots: (Clue | undefined)[], clue: Clue): void {
  clue.slot = 0;
  while (clue.slot < slots.length && slots[clue.slot]) clue.slot++;
  slots[clue.slot] = clue;
}

/** The partly counted clue whose remaining groups touch the fewest clues not yet reached. */
function cheapestToComplete(slots: readonly (Clue | undefined)[]): Clue | undefined {
  let cheapest: Clue | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const clue of slots) {
    if (!clue) continue;
    let cost = clue.cellsLeft;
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
