// Draws one of the layouts that fit a position, each being equally likely, by backward sampling.
// It shares the mines out among the regions by their counts, and then walks each region's trellis
// from its last layer to its first, choosing every edge by the partial layouts that lead to it.

import { createRng, GameError, type Rng, readRecord, readSeed, type Seed } from '@games/kernel';
import { countPosition } from '../count-position.ts';
import { CellState } from '../grid.ts';
import type { Position } from '../position.ts';
import { fromLogs, LOG_ZERO, logChoose } from './log-weights.ts';
import { interiorCells, type RegionTree } from './probability-engine.ts';
import type { RegionCounts } from './regions.ts';
import type { Trellis } from './trellis.ts';

/** A random layout that fits a position, as rows of `*` and `.`. The seed is random unless given. */
export function sampleLayout(position: Position, options?: { readonly seed?: Seed }): string[] {
  const rng = createRng(readSeed(readRecord('options', options, ['seed']).seed), 'sample');
  const { solver, boardCount, total } = countPosition(position);
  if (!total) throw new GameError('too-large', 'the position is too tangled to count its layouts');

  const { grid, probabilityEngine } = solver;
  const { varying, logInterior, interiorMines } = total;
  const extra = pickByLog(
    rng,
    varying.logWays.map((log, index) => log + logInterior[index]),
  );
  const extras = new Map(shareOut(rng, varying, extra));
  const mines = new Set([
    ...grid.cellsKnownAs(CellState.Mine),
    ...pickSome(rng, interiorCells(grid), interiorMines - extra),
    ...boardCount.regions.flatMap(({ counts }) =>
      counts ? sampleRegion(rng, counts, extras.get(counts) ?? 0, probabilityEngine.trellis) : [],
    ),
  ]);
  return Array.from({ length: grid.height }, (_, y) => {
    let row = '';
    for (let x = 0; x < grid.width; x++) row += mines.has(grid.cellAt(x, y)) ? '*' : '.';
    return row;
  });
}

/** How many mines each region of a tree gets above its fewest, given that figure for them all. */
function shareOut(rng: Rng, tree: RegionTree, extra: number): [RegionCounts, number][] {
  if (!tree.halves) return tree.counts ? [[tree.counts, extra]] : [];
  const [a, b] = tree.halves;
  const share = pickByLog(
    rng,
    a.logWays.map((log, own) => log + (b.logWays[extra - own] ?? LOG_ZERO)),
  );
  return [...shareOut(rng, a, share), ...shareOut(rng, b, extra - share)];
}

function sampleRegion(rng: Rng, counts: RegionCounts, extra: number, trellis: Trellis): number[] {
  const { groups, firstEdges } = counts;
  const { from, to, mines, fewest, most, firstEntry, forward } = trellis;
  const chosen: number[] = [];
  let state = to[firstEdges[groups.length] - 1];
  let minesLeft = counts.fewest + extra;
  for (let layer = groups.length - 1; layer >= 0; layer--) {
    const { cells } = groups[layer];
    const logWays: number[] = [];
    for (let edge = firstEdges[layer]; edge < firstEdges[layer + 1]; edge++) {
      const source = from[edge];
      const before = minesLeft - mines[edge];
      const leadsHere = to[edge] === state && before >= fewest[source] && before <= most[source];
      const ways = leadsHere ? forward[firstEntry[source] + before - fewest[source]] : 0;
      logWays.push(Math.log(ways) + logChoose(cells.length, mines[edge]));
    }
    const edge = firstEdges[layer] + pickByLog(rng, logWays);
    chosen.push(...pickSome(rng, cells, mines[edge]));
    state = from[edge];
    minesLeft -= mines[edge];
  }
  return chosen;
}

/** An index, with a chance in proportion to the weight whose logarithm is there. */
function pickByLog(rng: Rng, logs: readonly number[]): number {
  const weights = fromLogs(logs);
  let rest = rng.float() * weights.reduce((sum, weight) => sum + weight, 0);
  let picked = 0;
  for (let index = 0; index < weights.length && rest >= 0; index++) {
    if (weights[index] > 0) picked = index;
    rest -= weights[index];
  }
  return picked;
}

/** Selection sampling: every set of `count` cells is equally likely. */
function pickSome(rng: Rng, cells: readonly number[], count: number): number[] {
  const picked: number[] = [];
  cells.forEach((cell, index) => {
    if (rng.int(cells.length - index) < count - picked.length) picked.push(cell);
  });
  return picked;
}
