// Plays games against hidden layouts, and appends their positions to a file for fit.py.
// Usage: tsx training/self-play.ts FILE SEED GAMES [study]
// With `study`, it also records each runner-up's outcomes, and the move after every outcome.
//
// The file is rows of 32-bit floats. A row is a position: four fields, and then its features.
//   1. How many rows back the position that it came from is, or 0 for a game's first.
//   2. The chance of getting here from there, if the bot plays its best move.
//   3. 1 if that is how the game went, and otherwise 0.
//   4. Its exact chance of being won, or -1 if that is not known.

import { appendFileSync } from 'node:fs';
import { createRng, type Rng } from '@games/kernel';
import { Budget, defaultBudget, MAX_BUDGET } from '../src/solver/budget.ts';
import type { BoardCount, TotalCount } from '../src/solver/count/probability-engine.ts';
import { CellState } from '../src/solver/grid.ts';
import { findCandidates } from '../src/solver/guess/candidates.ts';
import { listLayouts, rankEndgame } from '../src/solver/guess/endgame.ts';
import {
  chooseGuess,
  SHORTLIST,
  SHORTLIST_MARGIN,
  THOROUGH,
  unknownCells,
} from '../src/solver/guess/guess.ts';
import { lookAhead } from '../src/solver/guess/look-ahead.ts';
import { featuresOf } from '../src/solver/guess/value/features.ts';
import { Network } from '../src/solver/guess/value/network.ts';
import { likeliestMoves } from '../src/solver/guess/value/progress.ts';
import { NEGLIGIBLE_CHANCE } from '../src/solver/guess/value/search.ts';
import { Survey } from '../src/solver/guess/value/survey.ts';
import model from '../src/solver/guess/value/weights.json';
import { decideCertain, moveOn, type Trial, WhatIf } from '../src/solver/guess/what-if.ts';
import { Solver } from '../src/solver/solver.ts';

/** A game stops at this many layouts, where a search gives its exact value. */
const ENDGAME_LAYOUTS = 400;
/** The share of guesses that try a runner-up, so that the network learns where those lead. */
const EXPLORATION = 0.3;
/** A wave opens every cell that is known to be safe. These waves after a guess are recorded. */
const RECORDED_WAVES = [2, 6, 14, 30];
/** Less likely outcomes of a guess are not studied. */
const MIN_CHANCE_TO_STUDY = 0.06;
/** Positions with fewer decided cells come up so often that few of them need a study. */
const COMMON_OPENING = 10;
/** For speed, the guesses are the look-ahead's own. */
const EFFORT = { ...THOROUGH, layouts: ENDGAME_LAYOUTS, valueBudget: 0 };
const UNKNOWN = -1;
const NO_ROW = -1;

const network = new Network(model);

class Game {
  readonly rows: number[][] = [];
  readonly #rng: Rng;
  readonly #studies: boolean;
  readonly #solver: Solver;
  readonly #survey: Survey;
  readonly #isMine: Uint8Array;
  #current = NO_ROW;

  constructor(rng: Rng, studies: boolean) {
    // Mostly expert, and otherwise boards of many sizes and densities.
    const isExpert = rng.float() < 0.8;
    const [width, height] = isExpert ? [30, 16] : [8 + rng.int(25), 8 + rng.int(25)];
    const mines = isExpert ? 99 : Math.round(width * height * (0.12 + 0.12 * rng.float()));
    this.#rng = rng;
    this.#studies = studies;
    this.#solver = new Solver(width, height, mines);
    const { grid } = this.#solver;
    this.#survey = new Survey(grid);
    this.#isMine = new Uint8Array(grid.known.length);

    const hasOpening = rng.float() < 0.1;
    const start = hasOpening ? grid.cellAt(3, 3) : grid.cellAt(0, 0);
    const free = hasOpening ? [start, ...grid.cellsAround(start)] : [start];
    for (let placed = 0; placed < mines; ) {
      const cell = grid.cellAt(rng.int(width), rng.int(height));
      if (this.#isMine[cell] || free.includes(cell)) continue;
      this.#isMine[cell] = 1;
      placed++;
    }
    this.#open(start);
  }

  play(): void {
    const solver = this.#solver;
    for (;;) {
      const boardCount = this.#openAllSafe();
      if (!boardCount?.total) return;
      const layouts = Math.round(Math.exp(boardCount.total.logLayouts));
      if (layouts <= ENDGAME_LAYOUTS) {
        this.rows[this.#current][3] = this.#solve(boardCount, layouts);
        return;
      }
      const cell = this.#guess(boardCount, boardCount.total);
      if (this.#isMine[cell]) return;
      this.#open(cell);
      solver.useSingleNumbers();
    }
  }

  #numberAt(cell: number): number {
    return this.#solver.grid.cellsAround(cell).reduce((sum, at) => sum + this.#isMine[at], 0);
  }

  #open(cell: number): void {
    this.#solver.grid.open(cell, this.#numberAt(cell));
  }

  /** Plays on until a guess is needed or the game is won, and returns the count there. */
  #openAllSafe(): BoardCount | undefined {
    const solver = this.#solver;
    const { grid } = solver;
    const work = defaultBudget(grid.width * grid.height);
    let isRecorded = this.#current !== NO_ROW;
    for (let wave = 0; ; ) {
      solver.useSingleNumbers();
      if (!grid.known.includes(CellState.Safe)) solver.usePairs();
      if (!isRecorded && (RECORDED_WAVES.includes(wave) || !grid.known.includes(CellState.Safe))) {
        if (!this.#record(work)) return undefined;
        isRecorded = true;
      }
      const safe = grid.cellsKnownAs(CellState.Safe);
      if (safe.length > 0) {
        for (const cell of safe) this.#open(cell);
        isRecorded = false;
        wave++;
        continue;
      }
      const before = grid.decided;
      const { boardCount } = solver.countLayouts(work);
      if (grid.decided === before) return boardCount;
    }
  }

  #record(work: number): boolean {
    const { grid, probabilityEngine } = this.#solver;
    grid.dropSolvedClues();
    const boardCount = probabilityEngine.count(new Budget(work));
    const { total } = boardCount;
    if (!total) return false;
    const { interiorChance } = probabilityEngine.computeChances(boardCount, total);
    decideCertain(grid, boardCount);
    const features = this.#featuresOf({ boardCount, total, interiorChance });
    this.#current = this.#addRow(this.#current, 1, true, features);
    return true;
  }

  #addRow(
    parent: number,
    chance: number,
    isFollowed: boolean,
    features: readonly number[],
  ): number {
    const back = parent === NO_ROW ? 0 : this.rows.length - parent;
    return this.rows.push([back, chance, Number(isFollowed), UNKNOWN, ...features]) - 1;
  }

  #solve(boardCount: BoardCount, count: number): number {
    if (count === 1) return 1;
    const { grid } = this.#solver;
    const budget = new Budget(THOROUGH.searchBudget);
    const layouts = listLayouts(
      grid,
      unknownCells(grid, boardCount),
      grid.minesLeft,
      count,
      budget,
    );
    const moves = layouts && rankEndgame(layouts, 1, budget);
    return moves ? moves[0].wins / count : UNKNOWN;
  }

  /** Records every outcome of the bot's guess, and returns the guess to play. */
  #guess(boardCount: BoardCount, total: TotalCount): number {
    const solver = this.#solver;
    const { grid } = solver;
    const whatIf = new WhatIf(solver, boardCount, total, new Budget(MAX_BUDGET));
    const best = chooseGuess(solver, boardCount, EFFORT);
    const isRepeat = grid.decided < COMMON_OPENING && this.#rng.float() > 0.1;
    const isStudied = this.#studies && !isRepeat;
    const explores = this.#rng.float() < EXPLORATION;
    const rivals =
      (isStudied || explores) && solver.chances[best] !== 0.5
        ? lookAhead(whatIf, findCandidates(solver, boardCount.regions), SHORTLIST, SHORTLIST_MARGIN)
            .map(({ cell }) => cell)
            .filter((cell) => cell !== best)
        : [];
    const played = explores && rivals.length > 0 ? rivals[this.#rng.int(rivals.length)] : best;
    const shown = this.#isMine[played] ? UNKNOWN : this.#numberAt(played);

    const here = this.#current;
    this.#current = NO_ROW;
    for (const cell of new Set([best, played, ...(isStudied ? rivals : [])])) {
      const outcomes = whatIf.eachOutcome(moveOn(whatIf, cell), NEGLIGIBLE_CHANCE, (trial) => ({
        features: this.#featuresOf(trial),
        next: isStudied && trial.chance > MIN_CHANCE_TO_STUDY ? this.#study(whatIf, trial) : [],
      }));
      for (const { number, chance, result } of outcomes) {
        const isSeen = cell === played && number === shown;
        const isBest = cell === best;
        const row = this.#addRow(here, isBest ? chance : 0, isBest && isSeen, result.features);
        if (isSeen) this.#current = row;
        else for (const next of result.next) this.#addRow(row, next.chance, false, next.result);
      }
    }
    return played;
  }

  /** The outcomes of the best move in a supposed position, which has just been surveyed. */
  #study(whatIf: WhatIf, trial: Trial): { chance: number; result: number[] }[] {
    const next = whatIf.from(trial);
    const lines = likeliestMoves(this.#survey).map((move) =>
      next.eachOutcome(move, 2 * NEGLIGIBLE_CHANCE, (after) => this.#featuresOf(after)),
    );
    const values = lines.map((line) =>
      line.reduce((sum, { chance, result }) => sum + chance * network.winChance(result), 0),
    );
    return lines[values.indexOf(Math.max(...values))] ?? [];
  }

  #featuresOf({ boardCount, total, interiorChance }: Omit<Trial, 'chance'>): number[] {
    this.#survey.update(boardCount, interiorChance);
    return featuresOf(this.#survey, boardCount, total);
  }
}

const [file, seed, games, mode] = process.argv.slice(2);
for (let index = 0; index < Number(games); index++) {
  const game = new Game(createRng(`${seed} ${index}`, 'self-play'), mode === 'study');
  game.play();
  const width = game.rows[0].length;
  const table = new Float32Array(game.rows.length * width);
  for (const [at, row] of game.rows.entries()) table.set(row, at * width);
  appendFileSync(file, new Uint8Array(table.buffer));
}
