// Two-ply search for a guess. For each candidate it tries every number that the cell could show,
// and returns the cell with the best chance of surviving both this guess and the next.

import { quickScore, TOLERANCE } from './candidates.ts';
import { isDead } from './dead-cells.ts';
import { findPseudoFiftyFifties } from './pseudo-fifty-fifty.ts';
import { moveOn, type Outcome, type WhatIf } from './what-if.ts';

/**
 * Some layouts end in a 50/50 however one plays (pseudo-fifty-fifty.ts). Guessing it now costs no
 * more than guessing it later, so this share of that risk is added back to the cell's safety.
 */
const UNAVOIDABLE_SHARE = 0.8;
/** The weight of the second safest guess in a position's risk: two good guesses beat one. */
const SECOND_CHOICE_SHARE = 0.35;
/** The penalty for an outcome whose new safe cells all lead to no further deduction. */
const RISK_OF_STALLING = 0.04;
/** Numbers that are this unlikely, all together, are not worth trying. */
const NEGLIGIBLE_CHANCE = 1e-4;

export interface ScoredGuess {
  readonly cell: number;
  readonly score: number;
  readonly outcomes: readonly Outcome[];
}

/** The `limit` best guesses that score within `margin` of the best, best first. */
export function lookAhead(
  whatIf: WhatIf,
  candidates: readonly number[],
  limit: number,
  margin: number,
): ScoredGuess[] {
  const { unavoidableRisk, forced } = findPseudoFiftyFifties(whatIf);
  const unavoidable = forced.filter((cell) => !isDead(whatIf.grid, cell));
  const cells = unavoidable.length > 0 ? unavoidable : candidates;
  return bestByLookAhead(whatIf, cells, limit, unavoidableRisk, margin);
}

/** The `limit` best of some cells, best first. */
export function bestByLookAhead(
  whatIf: WhatIf,
  cells: readonly number[],
  limit: number,
  unavoidableRisk: ReadonlyMap<number, number>,
  margin = 1,
): ScoredGuess[] {
  const { grid, chances } = whatIf;
  // The most promising go first, so that the others can be dropped early.
  const ranked = cells
    // A dead cell can show only one number, so opening it tells nothing.
    .filter((cell) => !isDead(grid, cell))
    .map((cell) => ({ cell, rank: Math.round(quickScore(grid, chances, cell) / TOLERANCE) }))
    .sort((a, b) => b.rank - a.rank);

  const best: ScoredGuess[] = [];
  for (const { cell } of ranked) {
    const scored = scoreGuess(
      whatIf,
      cell,
      unavoidableRisk.get(cell) ?? 0,
      Math.max(best[limit - 1]?.score ?? 0, (best[0]?.score ?? 0) - margin) + TOLERANCE,
    );
    if (whatIf.budget.isSpent) break;
    if (!scored) continue;
    const place = best.findIndex(({ score }) => scored.score > score + TOLERANCE);
    best.splice(place < 0 ? best.length : place, 0, scored);
  }
  return best.slice(0, limit).filter(({ score }) => score > best[0].score - margin);
}

/** Tries each number that a cell could show. Gives up once it cannot beat `scoreToBeat`. */
function scoreGuess(
  whatIf: WhatIf,
  cell: number,
  unavoidableRisk: number,
  scoreToBeat: number,
): ScoredGuess | undefined {
  const risk = whatIf.chances[cell];
  const safety = 1 - risk;
  const ceiling = safety + UNAVOIDABLE_SHARE * Math.min(unavoidableRisk, risk, safety);
  if (ceiling <= scoreToBeat) return undefined;
  const outcomes: Outcome[] = [];
  let score = ceiling;
  let untried = safety;
  for (const number of moveOn(whatIf, cell).numbers) {
    const outcome = whatIf.reveal(cell, number);
    if (!outcome) continue;
    outcomes.push(outcome);
    score -= ceiling * (outcome.chance / safety) * riskAfter(outcome);
    if (score <= scoreToBeat) return undefined;
    untried -= outcome.chance;
    if (untried < NEGLIGIBLE_CHANCE) break;
  }
  const isInformative = outcomes.length > 1;
  return isInformative ? { cell, score, outcomes } : undefined;
}

function riskAfter({ newlySafe, stallChance, next }: Outcome): number {
  if (newlySafe.length > 0) return RISK_OF_STALLING * stallChance;
  return next.risk + SECOND_CHOICE_SHARE * (next.secondRisk - next.risk);
}

/** If a safer cell would be opened next whatever the guess shows, it is better opened first. */
export function saferFirstStep(chances: Float64Array, { cell, outcomes }: ScoredGuess): number {
  let safest = cell;
  for (const other of nextMoves(outcomes[0])) {
    const isSafer = chances[other] < chances[safest] - TOLERANCE;
    if (isSafer && outcomes.every((outcome) => nextMoves(outcome).includes(other))) safest = other;
  }
  return safest;
}

function nextMoves({ newlySafe, next }: Outcome): number[] {
  const hasOneBestGuess = newlySafe.length === 0 && next.risk < next.secondRisk - TOLERANCE;
  return hasOneBestGuess ? [next.cell] : newlySafe;
}
