// Two layouts are twins if no cell outside those in which they differ can tell them apart. Half of
// all twins are lost however one plays, so that part of a guess's risk is no loss at all.

import { Known } from './grid.ts';
import { TIE } from './safest.ts';
import type { WhatIf } from './what-if.ts';

export interface Twins {
  /** For each cell, the chance that it is a mine in a layout that would be lost anyway. */
  readonly excused: Map<number, number>;
  /** The cells that are a mine only in layouts that have a twin, and so cost nothing to try. */
  readonly forced: number[];
}

/** Mines and safe cells that could swap unseen, if all their watchers were mines. */
interface Shape {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  readonly watchers: readonly number[];
}

/** A shape that is less likely than this changes no choice. */
const NEGLIGIBLE_CHANCE = 0.003;

/** Looks for the small 50/50s that may be forming among the unknown cells. */
export function findTwins(whatIf: WhatIf): Twins {
  const { grid, chances } = whatIf;
  const excused = new Map<number, number>();
  const forced = new Set<number>();
  const unknown = grid.cellsKnownAs(Known.Nothing);
  for (const shape of shapesFor(grid.stride)) {
    for (const origin of unknown) {
      const rough = roughChance(whatIf, shape, origin);
      if (rough < NEGLIGIBLE_CHANCE) continue;
      const at = (step: number): number => origin + step;
      const mines = shape.mines.map(at);
      const safe = shape.safe.map(at);
      const watchers = shape.watchers.map(at).filter((cell) => !grid.neverOpens(cell));
      const members = [...mines, ...safe];
      const cells = [...members, ...watchers];
      const isInterior = !cells.some((cell) => grid.touchesNumber(cell));
      const chance = isInterior ? rough : whatIf.chanceThat([...mines, ...watchers], safe);
      for (const cell of cells) excused.set(cell, (excused.get(cell) ?? 0) + chance);
      for (const cell of members) {
        if (!isInterior && chance > 0 && chance > chances[cell] - TIE) forced.add(cell);
      }
    }
  }
  return { excused, forced: [...forced] };
}

/** Two cells in a row, two in a column, and a square; as steps from their top left cell. */
function shapesFor(down: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    mines: [0],
    safe: [along],
    watchers: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
  });
  const corners = [-1 - down, 2 - down, 2 * down - 1, 2 * down + 2];
  return [
    pair(1, down),
    pair(down, 1),
    { mines: [0, down + 1], safe: [1, down], watchers: corners },
  ];
}

/** The chance of a shape if its cells were independent. */
function roughChance({ grid, chances }: WhatIf, shape: Shape, origin: number): number {
  let chance = 1;
  for (const step of shape.watchers) {
    if (grid.known[origin + step] === Known.Nothing) chance *= chances[origin + step];
    else if (!grid.neverOpens(origin + step)) return 0;
  }
  for (const step of shape.mines) {
    if (grid.known[origin + step] !== Known.Nothing) return 0;
    chance *= chances[origin + step];
  }
  for (const step of shape.safe) {
    if (grid.known[origin + step] !== Known.Nothing) return 0;
    chance *= 1 - chances[origin + step];
  }
  return chance;
}
