import { firstPlace, sizeOf, withoutFirst } from './around.ts';
import { isDead } from './dead.ts';
import { findTwins } from './fifty-fifty.ts';
import { Known, NO_CELL } from './grid.ts';
import { TIE } from './safest.ts';
import type { Outcome, WhatIf } from './what-if.ts';

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** Its safety, not counting the layouts that would be lost anyway. No score can be higher. */
  readonly ceiling: number;
  readonly promise: number;
}

interface Verdict {
  readonly cell: number;
  readonly score: number;
  readonly outcomes: readonly Outcome[];
}

/** The guess with the best chance of surviving both itself and what it leaves. */
export function lookAhead(whatIf: WhatIf, breadth: number): number {
  const { grid, chances } = whatIf;
  const unknown = grid.cellsKnownAs(Known.Nothing);
  const { excused, free } =
    breadth > 1 ? findTwins(whatIf, unknown) : { excused: new Map(), free: [] };
  const living = (cell: number): boolean => !isDead(grid, cell);
  const freeLiving = free.filter(living);
  const candidates = (
    freeLiving.length > 0
      ? [...new Set(freeLiving)]
      : worthTrying(whatIf, unknown, excused).filter(living)
  )
    .map((cell) => {
      const safety = 1 - chances[cell];
      const ceiling = safety + 0.9 * Math.min(excused.get(cell) ?? 0, chances[cell], safety);
      return { cell, safety, ceiling, promise: ceiling * (1 + 0.1 * roughProgress(whatIf, cell)) };
    })
    .sort((a, b) => (Math.abs(a.promise - b.promise) < TIE ? 0 : b.promise - a.promise));

  let best: Verdict = { cell: candidates[0]?.cell ?? NO_CELL, score: 0, outcomes: [] };
  if (breadth === 1) return best.cell;
  for (const candidate of candidates.slice(0, breadth)) {
    const verdict = judge(whatIf, candidate, best.score + TIE);
    if (whatIf.budget.isSpent) break;
    if (verdict) best = verdict;
  }
  return saferFirstStep(whatIf, best);
}

/** The chance that all the cell's unknown neighbours are alike, if they were independent. */
function roughProgress({ grid, chances }: WhatIf, cell: number): number {
  let allSafe = 1;
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
    allSafe *= 1 - chances[cell + grid.steps[firstPlace(rest)]];
  }
  return allSafe;
}

/** Of the cells that are far from every number, one stands for all that have as many neighbours. */
function worthTrying(
  { grid, chances }: WhatIf,
  unknown: readonly number[],
  excused: Map<number, number>,
): number[] {
  let remote = NO_CELL;
  let remoteRank = 9;
  const cells: number[] = [];
  for (const cell of unknown) {
    if (chances[cell] - (excused.get(cell) ?? 0) > 0.5) continue;
    if (grid.touchesNumber(cell)) {
      cells.push(cell);
      continue;
    }
    let near = 0;
    for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
      if (grid.touchesNumber(cell + grid.steps[firstPlace(rest)])) near++;
    }
    const size = sizeOf(grid.unknownAround[cell]);
    const rank = size - (excused.get(cell) ?? 0);
    if (near > 0) {
      if (size - near <= 5) cells.push(cell);
    } else if (size > 0 && rank < remoteRank - TIE) {
      remote = cell;
      remoteRank = rank;
    }
  }
  return remote === NO_CELL ? cells : [...cells, remote];
}

/** Tries each number that the cell could show. Gives up once it cannot beat `toBeat`. */
function judge(whatIf: WhatIf, candidate: Candidate, toBeat: number): Verdict | undefined {
  const { cell, safety, ceiling } = candidate;
  if (ceiling <= toBeat) return undefined;
  const outcomes: Outcome[] = [];
  let score = ceiling;
  let unseen = safety;
  for (const number of likeliestFirst(whatIf, cell)) {
    const outcome = whatIf.reveal(cell, number);
    if (!outcome) continue;
    outcomes.push(outcome);
    score -= (ceiling / safety) * outcome.chance * riskAfter(outcome);
    if (score <= toBeat) return undefined;
    unseen -= outcome.chance;
    if (unseen < 1e-4) break;
  }
  return outcomes.length > 1 ? { cell, score, outcomes } : undefined;
}

function riskAfter({ freed, nextRisk, secondRisk }: Outcome): number {
  const risk = 0.8 * nextRisk + 0.2 * secondRisk;
  const n = freed.length;
  if (n === 0) return risk;
  return (0.005 * risk) / n;
}

function likeliestFirst({ grid, chances }: WhatIf, cell: number): number[] {
  const numbers = [grid.minesAround(cell)];
  let mean = numbers[0];
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
    mean += chances[cell + grid.steps[firstPlace(rest)]];
    numbers.push(numbers[0] + numbers.length);
  }
  return numbers.sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
}

/** If a safer cell would be opened next whatever the guess shows, it is better opened first. */
function saferFirstStep({ chances }: WhatIf, { cell, outcomes }: Verdict): number {
  if (outcomes.length === 0) return cell;
  const follows = ({ freed, nextCell, nextRisk, secondRisk }: Outcome): number[] =>
    freed.length > 0 || nextRisk > secondRisk - TIE ? freed : [nextCell];
  let safest = cell;
  for (const other of follows(outcomes[0])) {
    const isSafer = chances[other] < chances[safest] - TIE;
    if (isSafer && outcomes.every((outcome) => follows(outcome).includes(other))) safest = other;
  }
  return safest;
}
