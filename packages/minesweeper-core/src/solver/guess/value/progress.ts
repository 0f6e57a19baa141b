// The features that say whether play will go on without a guess, and how good the next guess is.
// They rest on an estimate of the chance that a cell's number proves another cell safe.

import { CellState } from '../../grid.ts';
import {
  clearLowestBit,
  FAR_OFFSET,
  lowestBit,
  opposite,
  seenFromCentre,
  sizeOf,
  touching,
  withCentre,
} from '../../neighbours.ts';
import { TOLERANCE } from '../candidates.ts';
import { type Move, moveOn } from '../what-if.ts';
import type { Survey } from './survey.ts';

/** What opening a cell would tell. */
interface Prospect {
  /** Its unknown neighbours, less those whose total of mines a clue already gives. */
  readonly free: number;
  /** Roughly, the chance that its number proves a cell safe. */
  readonly progress: number;
}

const DEAD: Prospect = { free: 0, progress: 0 };

/** It compares the cell's number with one clue at a time, as pairs.ts does. */
function prospectOf(survey: Survey, cell: number): Prospect {
  const { known, unknownAround, need, farSteps } = survey.grid;
  const set = unknownAround[cell];
  let free = set;
  let byOverlap = 0;
  for (let rest = touching(set); rest !== 0; rest = clearLowestBit(rest)) {
    const clue = cell + farSteps[lowestBit(rest)];
    if (known[clue] !== CellState.Open) continue;
    const place = lowestBit(rest) - FAR_OFFSET;
    const shared = set & seenFromCentre(unknownAround[clue], place);
    const beyond = unknownAround[clue] & ~seenFromCentre(withCentre(set), opposite(place));
    if (beyond === 0) {
      if ((shared & free) === shared) free &= ~shared;
      continue;
    }
    const own = set & ~shared;
    let chance = 0;
    if (need[clue] <= sizeOf(shared)) {
      chance += survey.allMines(cell, own) * survey.allSafe(clue, beyond);
    }
    if (need[clue] > sizeOf(beyond) && own !== 0) {
      chance += survey.allSafe(cell, own) * survey.allMines(clue, beyond);
    }
    byOverlap = Math.max(byOverlap, chance);
  }
  if (free === 0) return DEAD;
  const byExtremes = survey.allSafe(cell, free) + survey.allMines(cell, free) / 2;
  return { free, progress: Math.min(1, byExtremes + byOverlap) };
}

export function progressFeatures(survey: Survey, features: number[]): void {
  const stall = safeCellFeatures(survey, features);
  nextGuessFeatures(survey, stall, features);
}

/** Returns the chance that none of the safe cells leads to another. */
function safeCellFeatures(survey: Survey, features: number[]): number {
  const { grid } = survey;
  const byFreeCells = [0, 0, 0, 0, 0, 0];
  const watchers = new Map<number, number>();
  let live = 0;
  let stall = 1;
  let noZero = 1;
  let total = 0;
  let highest = 0;
  let gain = 0;
  let interiorGain = 0;
  for (const cell of survey.safe) {
    const { free, progress } = prospectOf(survey, cell);
    byFreeCells[Math.min(sizeOf(free), 5)]++;
    if (free === 0) continue;
    const zero = survey.allSafe(cell, free);
    live++;
    stall *= 1 - progress;
    noZero *= 1 - zero;
    total += progress;
    highest = Math.max(highest, progress);
    gain += zero * sizeOf(free);
    interiorGain += zero * survey.interiorAround(cell);
    for (let rest = free; rest !== 0; rest = clearLowestBit(rest)) {
      const neighbour = cell + grid.steps[lowestBit(rest)];
      watchers.set(neighbour, (watchers.get(neighbour) ?? 0) + 1);
    }
  }
  // The unknown cells that one, two or more of the new numbers will count.
  const byWatchers = [0, 0, 0];
  let variance = 0;
  let onFrontier = 0;
  for (const [cell, count] of watchers) {
    byWatchers[Math.min(count, 3) - 1]++;
    variance += survey.chances[cell] * (1 - survey.chances[cell]);
    if (survey.regionOf[cell] >= 0) onFrontier++;
  }
  features.push(Number(live === 0), Number(live === 1), Number(live === 2));
  features.push(stall, stall * stall, Math.sqrt(stall), noZero, highest);
  features.push(live / (1 + variance + live), live / (1 + watchers.size + live));
  for (const count of [live, total, gain, interiorGain, onFrontier]) features.push(squash(count));
  for (const count of byFreeCells) features.push(squash(count));
  for (const count of byWatchers) features.push(squash(count));
  return stall;
}

/** Rises from 0 towards 1, so that the first few of something count most. */
function squash(count: number): number {
  return count / (count + 3);
}

/** Roughly, the share of the chance of winning that is lost if a guess makes no progress. */
const STALL_COST = 0.15;
/** The cost that stands in for a guess where there is none. */
const WORST_COST = 0.6;

function costOf(risk: number, progress: number): number {
  return risk + (1 - risk) * STALL_COST * (1 - progress);
}

/** The safe cell that is likeliest to lead to another, or else the two guesses that cost least. */
export function likeliestMoves(survey: Survey): Move[] {
  const cheapest = (cells: readonly number[], count: number): Move[] => {
    const best: { cell: number; cost: number }[] = [];
    for (const cell of cells) {
      const risk = survey.chances[cell];
      if (risk >= (best[count - 1]?.cost ?? WORST_COST)) continue;
      const { free, progress } = prospectOf(survey, cell);
      if (free !== 0) best.push({ cell, cost: Math.round(costOf(risk, progress) * 1e6) / 1e6 });
      best.sort((a, b) => a.cost - b.cost).splice(count);
    }
    return best.map(({ cell }) => moveOn(survey, cell));
  };
  const safe = cheapest(survey.safe, 1);
  return safe.length > 0 ? safe : cheapest([...survey.frontier, ...survey.rim], 2);
}

function nextGuessFeatures(survey: Survey, stall: number, features: number[]): void {
  const { chances, regionOf, interiorChance } = survey;
  const risks = [0.5, 0.5, 0.5];
  const costs = [WORST_COST, WORST_COST, WORST_COST];
  /** The cheapest guess of each region, after that of the interior. */
  const costByRegion = [WORST_COST];
  let best = { risk: 0.5, progress: 0, interior: 0, onFrontier: 0, cost: WORST_COST };
  const consider = (cell: number): void => {
    const risk = chances[cell];
    const slot = regionOf[cell] + 1;
    while (costByRegion.length <= slot) costByRegion.push(WORST_COST);
    if (risk >= costs[2] && risk >= costByRegion[slot]) return;
    const { free, progress } = prospectOf(survey, cell);
    if (free === 0) return;
    const cost = costOf(risk, progress);
    keepLowest(risks, risk);
    keepLowest(costs, cost);
    costByRegion[slot] = Math.min(costByRegion[slot], cost);
    if (cost > best.cost - TOLERANCE) return;
    const interior = survey.interiorAround(cell);
    best = { risk, progress, interior, onFrontier: Number(slot > 0), cost };
  };
  for (const cell of survey.frontier) consider(cell);
  // The interior's cells are all as risky, so only those with few neighbours there can stand out.
  for (const cell of survey.rim) {
    if (survey.interiorAround(cell) <= (survey.frontierAround[cell] > 0 ? 5 : 4)) consider(cell);
  }
  if (survey.rim.length > 0) for (let rank = 0; rank < 2; rank++) keepLowest(risks, interiorChance);

  const regionCosts = [WORST_COST, WORST_COST, WORST_COST];
  for (const cost of costByRegion) keepLowest(regionCosts, cost);
  features.push(risks[0], risks[1], risks[2], costs[0], costs[1], costs[2]);
  features.push(costByRegion[0], regionCosts[1], regionCosts[2]);
  features.push(best.risk, best.progress, best.interior / 8, best.onFrontier);
  features.push(stall * risks[0], stall * risks[1], stall * costs[0], stall * costs[1]);
  features.push(stall * regionCosts[1], stall === 1 ? costs[0] : 0, stall === 1 ? risks[0] : 0);
}

/** Puts a value in its place in a sorted list, and drops the highest. */
function keepLowest(lowest: number[], value: number): void {
  for (let at = lowest.length - 1; at >= 0 && value < lowest[at]; at--) {
    if (at + 1 < lowest.length) lowest[at + 1] = lowest[at];
    lowest[at] = value;
  }
}
