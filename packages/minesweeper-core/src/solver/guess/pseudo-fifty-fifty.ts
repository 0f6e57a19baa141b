// Finds pseudo 50/50s: pairs and 2×2 squares of cells that would be an unavoidable 50/50 if the
// cells around them were mines. Half of those layouts are lost however one plays, so it returns,
// for each cell, the part of its risk that a guess should not be charged for.

import { CellState } from '../grid.ts';
import { TOLERANCE } from './candidates.ts';
import type { WhatIf } from './what-if.ts';

export interface PseudoFiftyFifties {
  /** For each cell, the chance that it is a mine as part of such a 50/50. */
  readonly unavoidableRisk: Map<number, number>;
  /** The cells that are a mine only as part of such a 50/50, and so cost nothing to try now. */
  readonly forced: number[];
}

/** Mines and safe cells that could swap unnoticed if the cells that tell them apart were mines. */
interface Shape {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  /** The cells whose number would differ after the swap. */
  readonly observers: readonly number[];
}

/** A shape that is less likely than this changes no choice. */
const NEGLIGIBLE_CHANCE = 0.003;

export function findPseudoFiftyFifties(whatIf: WhatIf): PseudoFiftyFifties {
  const { grid, chances } = whatIf;
  const unavoidableRisk = new Map<number, number>();
  const forced = new Set<number>();
  const unknown = grid.cellsKnownAs(CellState.Unknown);
  for (const shape of shapesFor(grid.stride)) {
    for (const origin of unknown) {
      const rough = roughChance(whatIf, shape, origin);
      if (rough < NEGLIGIBLE_CHANCE) continue;
      const at = (step: number): number => origin + step;
      const mines = shape.mines.map(at);
      const safe = shape.safe.map(at);
      const observers = shape.observers.map(at).filter((cell) => !grid.neverOpens(cell));
      const members = [...mines, ...safe];
      const cells = [...members, ...observers];
      const isInterior = !cells.some((cell) => grid.touchesNumber(cell));
      const chance = isInterior ? rough : whatIf.chanceThat([...mines, ...observers], safe);
      for (const cell of cells)
        unavoidableRisk.set(cell, (unavoidableRisk.get(cell) ?? 0) + chance);
      for (const cell of members) {
        if (!isInterior && chance > 0 && chance > chances[cell] - TOLERANCE) forced.add(cell);
      }
    }
  }
  return { unavoidableRisk, forced: [...forced] };
}

/** Two cells in a row, two in a column, and a square; as steps from their top left cell. */
function shapesFor(down: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    mines: [0],
    safe: [along],
    observers: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
  });
  const corners = [-1 - down, 2 - down, 2 * down - 1, 2 * down + 2];
  return [
    pair(1, down),
    pair(down, 1),
    { mines: [0, down + 1], safe: [1, down], observers: corners },
  ];
}

/** The chance of a shape if its cells were independent. It may give 0 for a negligible one. */
function roughChance({ grid, chances }: WhatIf, shape: Shape, origin: number): number {
  let chance = 1;
  for (const step of shape.observers) {
    if (grid.known[origin + step] === CellState.Unknown) chance *= chances[origin + step];
    else if (!grid.neverOpens(origin + step)) return 0;
    if (chance < NEGLIGIBLE_CHANCE) return 0;
  }
  for (const step of shape.mines) {
    if (grid.known[origin + step] !== CellState.Unknown) return 0;
    chance *= chances[origin + step];
  }
  for (const step of shape.safe) {
    if (grid.known[origin + step] !== CellState.Unknown) return 0;
    chance *= 1 - chances[origin + step];
  }
  return chance;
}
