import { firstPlace, withoutFirst } from './around.ts';
import { promiseOf } from './candidates.ts';
import { isDead } from './dead.ts';
import { TIE } from './safest.ts';
import { findTwins } from './twins.ts';
import type { Outcome, WhatIf } from './what-if.ts';

/** How much of a risk that may be lost anyway is left out of a cell's score. */
const EXCUSED_SHARE = 0.8;
/** A position with two good guesses is better than a position with one. */
const SECOND_CHOICE_SHARE = 0.35;
/** Safe cells are worth a little less than certain progress if none of them leads anywhere. */
const RISK_OF_STALLING = 0.04;
/** Numbers that are this unlikely, all together, are not worth trying. */
const NEGLIGIBLE_CHANCE = 1e-4;

interface Verdict {
  readonly cell: number;
  readonly score: number;
  readonly outcomes: readonly Outcome[];
}

/** The candidate with the best chance of surviving both this guess and the one that it leaves. */
export function lookAhead(whatIf: WhatIf, candidates: readonly number[]): number | undefined {
  const { grid, chances } = whatIf;
  const { excused, forced } = findTwins(whatIf);
  const isAlive = (cell: number): boolean => !isDead(grid, cell);
  const urgent = forced.filter(isAlive);
  // The likely winners go first, so that the others can be dropped early.
  const ranked = (urgent.length > 0 ? urgent : candidates.filter(isAlive))
    .map((cell) => ({ cell, rank: Math.round(promiseOf(grid, chances, cell) / TIE) }))
    .sort((a, b) => b.rank - a.rank);

  let best: Verdict | undefined;
  for (const { cell } of ranked) {
    const verdict = judge(whatIf, cell, excused.get(cell) ?? 0, (best?.score ?? 0) + TIE);
    if (whatIf.budget.isSpent) break;
    best = verdict ?? best;
  }
  return best && saferFirstStep(chances, best);
}

/** Tries each number that a cell could show. Gives up once it cannot beat `toBeat`. */
function judge(whatIf: WhatIf, cell: number, excused: number, toBeat: number): Verdict | undefined {
  const risk = whatIf.chances[cell];
  const safety = 1 - risk;
  const ceiling = safety + EXCUSED_SHARE * Math.min(excused, risk, safety);
  if (ceiling <= toBeat) return undefined;
  const outcomes: Outcome[] = [];
  let score = ceiling;
  let untried = safety;
  for (const number of likeliestNumbersFirst(whatIf, cell)) {
    const outcome = whatIf.reveal(cell, number);
    if (!outcome) continue;
    outcomes.push(outcome);
    score -= ceiling * (outcome.chance / safety) * riskAfter(outcome);
    if (score <= toBeat) return undefined;
    untried -= outcome.chance;
    if (untried < NEGLIGIBLE_CHANCE) break;
  }
  const tellsSomething = outcomes.length > 1;
  return tellsSomething ? { cell, score, outcomes } : undefined;
}

function riskAfter({ freed, stallChance, next }: Outcome): number {
  if (freed.length > 0) return RISK_OF_STALLING * stallChance;
  return next.risk + SECOND_CHOICE_SHARE * (next.secondRisk - next.risk);
}

function likeliestNumbersFirst({ grid, chances }: WhatIf, cell: number): number[] {
  const numbers = [grid.minesAround(cell)];
  let mean = numbers[0];
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
    mean += chances[cell + grid.steps[firstPlace(rest)]];
    numbers.push(numbers[0] + numbers.length);
  }
  return numbers.sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
}

/** If a safer cell would be opened next whatever the guess shows, it is better opened first. */
function saferFirstStep(chances: Float64Array, { cell, outcomes }: Verdict): number {
  let safest = cell;
  for (const other of nextMoves(outcomes[0])) {
    const isSafer = chances[other] < chances[safest] - TIE;
    if (isSafer && outcomes.every((outcome) => nextMoves(outcome).includes(other))) safest = other;
  }
  return safest;
}

function nextMoves({ freed, next }: Outcome): number[] {
  const hasOneBestGuess = freed.length === 0 && next.risk < next.secondRisk - TIE;
  return hasOneBestGuess ? [next.cell] : freed;
}
