import { ALL_AROUND, firstPlace, withoutFirst } from './around.ts';
import { type Grid, Known } from './grid.ts';
import { TIE } from './safest.ts';
import type { WhatIf } from './what-if.ts';

// Two layouts are twins if no cell outside those in which they differ can tell them apart. Half of
// all twins are lost however one plays, so that part of a guess's risk is no loss at all.

/**
 * Whether a cell is part of a 50/50 that nothing will ever settle: its being a mine or not flips a
 * set of cells, and no cell that can be opened would see the flip.
 */
export function isUnavoidable(grid: Grid, cell: number): boolean {
  const ifMine = consequences(grid, cell, true);
  const ifSafe = consequences(grid, cell, false);
  const flipped = [...ifMine].filter(([other, isMine]) => ifSafe.get(other) === !isMine);
  const changes = new Map<number, number>();
  let balance = 0;
  for (const [other, isMine] of flipped) {
    const change = isMine ? 1 : -1;
    balance += change;
    for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
      const neighbour = other + grid.steps[firstPlace(rest)];
      changes.set(neighbour, (changes.get(neighbour) ?? 0) + change);
    }
  }
  for (const [other] of flipped) changes.delete(other);
  return balance === 0 && [...changes].every(([other, change]) => !change || isBlind(grid, other));
}

function consequences(grid: Grid, cell: number, isMine: boolean): Map<number, boolean> {
  const before = grid.decided;
  const decisions = new Map<number, boolean>();
  grid.decide(cell, isMine);
  grid.propagate();
  for (let index = before; index < grid.decided; index++) {
    decisions.set(grid.trail[index], grid.known[grid.trail[index]] === Known.Mine);
  }
  grid.undoTo(before);
  return decisions;
}

function isBlind({ known }: Grid, cell: number): boolean {
  return known[cell] === Known.Mine || known[cell] === Known.Outside;
}

/** A shape whose mines and safe cells could swap unseen, if all its watchers were mines. */
interface Shape {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  readonly watchers: readonly number[];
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

const NOT_WORTH_COUNTING = 0.003;
const WORTH_PREVENTING = 0.025;

export interface Twins {
  /** For each cell, the chance that it is a mine in a layout that has a twin. */
  readonly excused: Map<number, number>;
  /** Cells that are a mine only in such layouts, and so cost nothing to try. */
  readonly free: number[];
}

/** Looks for the small 50/50s that may be forming among the unknown cells. */
export function findTwins(whatIf: WhatIf, unknown: readonly number[]): Twins {
  const { grid, chances } = whatIf;
  const twins: Twins = { excused: new Map(), free: [] };
  const excuse = (cell: number, chance: number): void => {
    twins.excused.set(cell, (twins.excused.get(cell) ?? 0) + chance);
  };
  for (const shape of shapesFor(grid.stride)) {
    for (const corner of unknown) {
      const rough = roughChance(whatIf, shape, corner);
      if (rough < NOT_WORTH_COUNTING) continue;
      const at = (step: number): number => corner + step;
      const mines = shape.mines.map(at);
      const safe = shape.safe.map(at);
      const watchers = shape.watchers.map(at).filter((cell) => !isBlind(grid, cell));
      const all = [...mines, ...safe, ...watchers];
      const isInterior = all.every((cell) => !grid.touchesNumber(cell));
      const chance = isInterior ? rough : whatIf.chanceThat([...mines, ...watchers], safe);
      if (chance === 0) continue;
      for (const cell of [...mines, ...safe]) {
        excuse(cell, chance);
        if (!isInterior && chance > chances[cell] - TIE) twins.free.push(cell);
      }
      if (chance > WORTH_PREVENTING) for (const cell of watchers) excuse(cell, chance);
    }
  }
  return twins;
}

/** The chance of a shape if its cells were independent. */
function roughChance({ grid, chances }: WhatIf, shape: Shape, corner: number): number {
  let chance = 1;
  for (const step of shape.watchers) {
    if (grid.known[corner + step] === Known.Nothing) chance *= chances[corner + step];
    else if (!isBlind(grid, corner + step)) return 0;
  }
  for (const step of shape.mines) {
    if (grid.known[corner + step] !== Known.Nothing) return 0;
    chance *= chances[corner + step];
  }
  for (const step of shape.safe) {
    if (grid.known[corner + step] !== Known.Nothing) return 0;
    chance *= 1 - chances[corner + step];
  }
  return chance;
}
