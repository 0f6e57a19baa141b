// Expectimax search on the value network. It takes the look-ahead's best guesses, and returns the
// one likeliest to win the game. Guesses that come out close are searched one move deeper.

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

/**
 * The look-ahead's score errs in other ways than the network, so a blend beats both. It gets more
 * weight when few cells are left, where exact searches show the network at its weakest.
 */
const LOOK_AHEAD_SHARE = 0.25;
const LATE_LOOK_AHEAD_SHARE = 0.45;
const LATE_CELLS = 60;
/** The most guesses to search deeper, and how far behind the first they may be, as a share. */
const FINALISTS = 3;
const FINALIST_MARGIN = 0.02;
/** A position that is less likely than this is not searched deeper. */
const MIN_CHANCE_TO_DEEPEN = 0.1;
/** Numbers that are this unlikely, all together, are not tried. The others stand in for them. */
export const NEGLIGIBLE_CHANCE = 0.005;
const COST_PER_VALUE = 10_000;

/** The network has seen few larger boards, where it showed no gain, and no denser ones. */
export function canValue({ width, height, mines }: Grid): boolean {
  return width * height <= 512 && mines <= width * height * 0.25;
}

let network: Network | undefined;

export class ValueSearch {
  readonly #survey: Survey;
  readonly #budget: Budget;

  constructor(grid: Grid, budget: Budget) {
    this.#survey = new Survey(grid);
    this.#budget = budget;
  }

  /** If the budget runs out, it is the best of the last search that was finished. */
  bestOf(whatIf: WhatIf, guesses: readonly ScoredGuess[]): ScoredGuess {
    let finalists = guesses;
    for (const depth of [0, 1]) {
      if (finalists.length === 1) break;
      const ranked = finalists
        .map((guess) => ({ guess, score: this.#score(whatIf, guess, depth) }))
        .sort((a, b) => b.score - a.score);
      if (this.#budget.isSpent || whatIf.budget.isSpent) break;
      finalists = ranked
        // Equal scores nearly always come from mirror images, of which one is enough.
        .filter(({ score }, place) => place === 0 || score !== ranked[place - 1].score)
        .filter(({ score }) => score >= ranked[0].score * (1 - FINALIST_MARGIN))
        .slice(0, FINALISTS)
        .map(({ guess }) => guess);
    }
    return finalists[0];
  }

  #score(whatIf: WhatIf, { cell, score }: ScoredGuess, depth: number): number {
    const value = this.#valueOfMove(whatIf, moveOn(whatIf, cell), 1, depth);
    const share = whatIf.grid.unknownCount < LATE_CELLS ? LATE_LOOK_AHEAD_SHARE : LOOK_AHEAD_SHARE;
    return Math.round((value ** (1 - share) * score ** share) / TOLERANCE);
  }

  /** Roughly, the chance of winning with a move. `reach` is the chance of getting to make it. */
  #valueOfMove(whatIf: WhatIf, move: Move, reach: number, depth: number): number {
    let value = 0;
    if (this.#budget.isSpent) return value;
    const outcomes = whatIf.eachOutcome(move, NEGLIGIBLE_CHANCE / reach, (trial) =>
      this.#valueOfPosition(whatIf, trial, reach * trial.chance, depth),
    );
    for (const { chance, result } of outcomes) value += chance * result;
    return value;
  }

  #valueOfPosition(whatIf: WhatIf, trial: Trial, reach: number, depth: number): number {
    const { boardCount, total, interiorChance } = trial;
    if (total.logLayouts < Math.LN2 / 2) return 1;
    const survey = this.#survey;
    survey.update(boardCount, interiorChance);
    const moves = depth > 0 && reach >= MIN_CHANCE_TO_DEEPEN ? likeliestMoves(survey) : [];
    if (moves.length > 0) {
      const next = whatIf.from(trial);
      return Math.max(...moves.map((move) => this.#valueOfMove(next, move, reach, depth - 1)));
    }
    this.#budget.spend(COST_PER_VALUE);
    network ??= new Network(model);
    return network.winChance(featuresOf(survey, boardCount, total));
  }
}
