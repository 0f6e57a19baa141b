// Expectimax search on the value network, by iterative deepening. It takes some guesses, and
// returns the one likeliest to win the game. Each round drops the guesses that have fallen behind,
// and follows less likely lines of play for the others.

import type { Budget } from '../../budget.ts';
import type { Grid } from '../../grid.ts';
import { TOLERANCE } from '../candidates.ts';
import type { ScoredGuess } from '../look-ahead.ts';
import { type Move, moveOn, type Trial, type WhatIf } from '../what-if.ts';
import { featuresOf } from './features.ts';
import { Network } from './network.ts';
import { likeliestMoves } from './progress.ts';
import { Survey } from './survey.ts';
import model from './weights.json';

/** A position in the search tree. */
interface Node {
  /** Roughly, its chance of being won. */
  value: number;
  /** The moves that have been tried from it. Absent until it is expanded. */
  branches: Branch[] | undefined;
}

/** A move in the search tree, and the position after each number that it could show. */
interface Branch {
  readonly cell: number;
  readonly outcomes: readonly { number: number; chance: number; result: Node }[];
}

/** How far and how wide to search. */
export interface SearchLimits {
  /** How far behind the best a guess may be in the first round, as a share of its value. */
  readonly margin: number;
  /** A round is the last if this many positions have been valued by its end. */
  readonly positions: number;
  /** How many guesses are tried in a position that has no safe cell. */
  readonly breadth: number;
}

/** A round expands the positions that play reaches with some chance, which halves each time. */
const FIRST_REACH = 0.1;
const MAX_ROUNDS = 12;
/** The margin shrinks by this factor with each round, as the values get more accurate. */
const NARROWING = 0.7;
/** The most guesses in a round. */
const FINALISTS = 4;
/** Numbers that are this unlikely, all together, are not tried. The others stand in for them. */
export const NEGLIGIBLE_CHANCE = 0.005;
/** The most that a move's untried numbers may add up to, however seldom the move is reached. */
const MAX_UNTRIED_CHANCE = 0.04;
const COST_PER_VALUE = 10_000;

/** The network has seen few larger boards, where it showed no gain, and no denser ones. */
export function canValue({ width, height, mines }: Grid): boolean {
  return width * height <= 512 && mines <= width * height * 0.25;
}

let network: Network | undefined;

export class ValueSearch {
  readonly #survey: Survey;
  readonly #budget: Budget;
  readonly #limits: SearchLimits;
  #valued = 0;

  constructor(grid: Grid, limits: SearchLimits, budget: Budget) {
    this.#survey = new Survey(grid);
    this.#limits = limits;
    this.#budget = budget;
  }

  /** If the budget runs out, it is the best of the last round that was finished, or the first. */
  bestOf(whatIf: WhatIf, guesses: readonly ScoredGuess[]): ScoredGuess {
    const { margin, positions } = this.#limits;
    const isSpent = (): boolean => this.#budget.isSpent || whatIf.budget.isSpent;
    let ranked = rank(guesses.map(({ cell }) => this.#tryMove(whatIf, moveOn(whatIf, cell), 1)));
    if (isSpent()) return guesses[0];
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const least = valueOfBranch(ranked[0]) * (1 - margin * NARROWING ** round);
      const finalists = ranked
        .slice(0, FINALISTS)
        .filter((branch) => valueOfBranch(branch) >= least);
      if (finalists.length === 1) break;
      for (const branch of finalists) this.#deepen(whatIf, branch, FIRST_REACH / 2 ** round);
      if (isSpent()) break;
      ranked = rank(finalists);
      if (this.#valued >= positions) break;
    }
    return guesses.find(({ cell }) => cell === ranked[0].cell) ?? guesses[0];
  }

  /** `reach` is the chance of getting to make the move. */
  #tryMove(whatIf: WhatIf, move: Move, reach: number): Branch {
    const negligible = Math.min(NEGLIGIBLE_CHANCE / reach, MAX_UNTRIED_CHANCE);
    const outcomes = this.#budget.isSpent
      ? []
      : whatIf.eachOutcome(move, negligible, (trial) => this.#leafOf(trial));
    return { cell: move.cell, outcomes };
  }

  #leafOf({ boardCount, total, interiorChance }: Trial): Node {
    if (total.logLayouts < Math.LN2 / 2) return { value: 1, branches: [] };
    this.#valued++;
    this.#budget.spend(COST_PER_VALUE);
    this.#survey.update(boardCount, interiorChance);
    network ??= new Network(model);
    const value = network.winChance(featuresOf(this.#survey, boardCount, total));
    return { value, branches: undefined };
  }

  /** Expands the likely positions after a move, and goes on from each by its best move. */
  #deepen(whatIf: WhatIf, { cell, outcomes }: Branch, minReach: number, reach = 1): void {
    for (const { number, chance, result: node } of outcomes) {
      if (!canDeepen(node, reach * chance, minReach)) continue;
      whatIf.suppose(cell, number, (trial) => {
        const next = whatIf.from(trial);
        node.branches ??= this.#movesFrom(trial).map((move) =>
          this.#tryMove(next, move, reach * chance),
        );
        if (node.branches.length === 0) return;
        this.#deepen(next, rank(node.branches)[0], minReach, reach * chance);
        node.value = Math.max(...node.branches.map(valueOfBranch));
      });
    }
  }

  #movesFrom({ boardCount, interiorChance }: Trial): Move[] {
    this.#survey.update(boardCount, interiorChance);
    return likeliestMoves(this.#survey, this.#limits.breadth);
  }
}

/** Whether a position, or one that best play leads to, is likely enough and not yet expanded. */
function canDeepen({ branches }: Node, reach: number, minReach: number): boolean {
  if (reach < minReach) return false;
  if (!branches) return true;
  const outcomes = rank(branches)[0]?.outcomes ?? [];
  return outcomes.some(({ chance, result }) => canDeepen(result, reach * chance, minReach));
}

function valueOfBranch({ outcomes }: Branch): number {
  return outcomes.reduce((sum, { chance, result }) => sum + chance * result.value, 0);
}

/** Best first. Equal values nearly always come from mirror images, of which one is kept. */
function rank(branches: readonly Branch[]): Branch[] {
  return branches
    .map((branch) => ({ branch, score: Math.round(valueOfBranch(branch) / TOLERANCE) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, place, ranked) => score !== ranked[place - 1]?.score)
    .map(({ branch }) => branch);
}
