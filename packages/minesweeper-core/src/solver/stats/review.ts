// Reviews a replay's guesses. It plays the moves again beside a solver that keeps its deductions,
// and tries the cheapest proof first, so that the whole review is linear in the board's size.

import { type Point, type ReplayLimits, readReplay } from '@games/kernel';
import { engine } from '../../game/game.ts';
import { createSim } from '../../game/sim.ts';
import { Verb, verbOf, xOf, yOf } from '../../rules/action.ts';
import type { MinesweeperEvent } from '../../types.ts';
import { Budget, defaultBudget } from '../budget.ts';
import { CellState, type Grid } from '../grid.ts';
import { safestCell } from '../guess/candidates.ts';
import { WhatIf } from '../guess/what-if.ts';
import { deduceFromPairs, listCluesNearDecided } from '../pairs.ts';
import { type CountResult, Solver } from '../solver.ts';

/** A move that opened a cell which was not provably safe. */
export interface Guess extends Point {
  /** How many moves came before it: a viewer's `seek(step)` shows what the player saw. */
  step: number;
  /** The game's clock at the move. */
  timeMs: number;
  type: 'reveal' | 'chord';
  /** The chance that it would hit a mine: for a chord, in any of the cells that it opens. */
  risk: number;
  /** The risk of the safest cell at the time. */
  lowestRisk: number;
  /** The nearest provably safe cell; `null` if there was none, so that the guess was forced. */
  safe: Point | null;
  /** If not, the risks are estimates. */
  exact: boolean;
  /** Whether it set off a mine. */
  hit: boolean;
}

type Risks = Pick<Guess, 'risk' | 'lowestRisk' | 'safe' | 'exact'>;

/** What one review may spend on counting the whole board. After that it counts only windows. */
const BASE_BUDGET = 100_000_000;
const BUDGET_PER_CELL = 300;

/** A window is the square around a move: the numbers this near, and a ring for their neighbours. */
const WINDOW_RADIUS = 6;
const WINDOW_CENTRE = WINDOW_RADIUS + 1;
const WINDOW_SIDE = 2 * WINDOW_CENTRE + 1;
const WINDOW_BUDGET = 100_000;

/** The guesses of a game, finished or not, from its replay. The first click is not one. */
export function reviewGuesses(replay: unknown, limits?: ReplayLimits): Guess[] {
  const timeline = readReplay(engine, replay, limits);
  const { config, codes, length } = timeline;
  const sim = createSim(config);
  const { width, height, mines } = sim.view();
  const reviewer = new Reviewer(width, height, mines);
  const guesses: Guess[] = [];
  for (let step = 0; step < length; step++) {
    const hasStarted = sim.status !== 'ready';
    const events: MinesweeperEvent[] = [];
    timeline.replayStep(sim, step, events);
    const action = codes[step];
    const type = verbOf(action) === Verb.Chord ? 'chord' : 'reveal';
    const move = { x: xOf(action), y: yOf(action) };
    const opened = events.flatMap((event) => (event.type === 'opened' ? event.cells : []));
    const exploded = events.filter((event) => event.type === 'exploded');
    // The cells that the move itself opened, without those that a zero then spread to.
    const reach = type === 'chord' ? 1 : 0;
    const targets = [...opened, ...exploded].filter((cell) => distance(cell, move) <= reach);

    const risks = hasStarted && reviewer.assess(move, targets, step === length - 1);
    if (risks) {
      // Spread mines rule out some of the layouts that were counted.
      const exact = risks.exact && (config.placement !== 'spread' || risks.risk === 1);
      const hit = exploded.length > 0;
      guesses.push({ step, timeMs: sim.elapsedMs, type, ...move, ...risks, exact, hit });
    }
    for (const cell of opened) reviewer.open(cell, cell.count);
    for (const cell of exploded) reviewer.explode(cell);
  }
  return guesses;
}

/** Holds all that has been proved so far in one game. */
class Reviewer {
  readonly #solver: Solver;
  readonly #grid: Grid;
  readonly #window = new Solver(WINDOW_SIDE, WINDOW_SIDE, 0);
  readonly #wholeBoardBudget: Budget;
  /** Cells opened, and the length of the grid's history, since pairs of numbers were last tried. */
  readonly #newlyOpen: number[] = [];
  #pairedUpTo = 0;
  /** The safe cells among the history's first `#listedUpTo`. Some may have been opened since. */
  #safeCells: number[] = [];
  #listedUpTo = 0;

  constructor(width: number, height: number, mines: number) {
    this.#solver = new Solver(width, height, mines);
    this.#grid = this.#solver.grid;
    this.#wholeBoardBudget = new Budget(BASE_BUDGET + BUDGET_PER_CELL * width * height);
  }

  open({ x, y }: Point, number: number): void {
    const cell = this.#grid.cellAt(x, y);
    this.#grid.open(cell, number);
    this.#newlyOpen.push(cell);
  }

  explode({ x, y }: Point): void {
    const cell = this.#grid.cellAt(x, y);
    if (this.#grid.known[cell] === CellState.Unknown) this.#grid.decide(cell, true);
  }

  /** The risks of opening `targets`, or nothing if all are provably safe. */
  assess(move: Point, targets: readonly Point[], isLastMove: boolean): Risks | undefined {
    const grid = this.#grid;
    const cells = targets.map(({ x, y }) => grid.cellAt(x, y));
    const areSafe = (): boolean => cells.every((cell) => grid.known[cell] === CellState.Safe);
    this.#solver.useSingleNumbers();
    if (!areSafe()) this.#usePairs();
    if (areSafe()) return undefined;
    const nearby = this.#countWindow(move);
    if (areSafe()) return undefined;

    // The last move is the one that players ask about, so it always gets the whole board.
    if (isLastMove || !this.#wholeBoardBudget.isSpent) {
      const maxWork = defaultBudget(grid.width * grid.height);
      grid.dropSolvedClues();
      const whole = this.#solver.countLayouts(maxWork);
      this.#wholeBoardBudget.spend(whole.cost + grid.known.length / 2);
      if (areSafe()) return undefined;
      const risk = whole.exact ? jointRisk(this.#solver, whole, cells, maxWork) : undefined;
      if (risk !== undefined) return this.#describe(move, risk, this.#solver, true);
    }
    const window = this.#window;
    const copies = targets.map(({ x, y }) =>
      window.grid.cellAt(x - move.x + WINDOW_CENTRE, y - move.y + WINDOW_CENTRE),
    );
    const risk = cells.some((cell) => grid.known[cell] === CellState.Mine)
      ? 1
      : (jointRisk(window, nearby, copies, WINDOW_BUDGET) ?? independentRisk(window, copies));
    return this.#describe(move, risk, window, false);
  }

  #describe(move: Point, risk: number, solver: Solver, exact: boolean): Risks {
    const safe = this.#nearestSafeCell(move);
    const lowestRisk = safe ? 0 : (solver.chances[safestCell(solver)] ?? 1);
    return { risk, lowestRisk, safe, exact };
  }

  /** Of equally near cells, the first row by row. */
  #nearestSafeCell(move: Point): Point | null {
    const grid = this.#grid;
    const isSafe = (cell: number): boolean => grid.known[cell] === CellState.Safe;
    let cells: number[] = [];
    this.#forEachInWindow(move, (cell) => isSafe(cell) && cells.push(cell));
    if (cells.length === 0) {
      const added = grid.history.subarray(this.#listedUpTo, grid.decided);
      this.#listedUpTo = grid.decided;
      this.#safeCells = [...this.#safeCells, ...added].filter(isSafe).sort((a, b) => a - b);
      cells = this.#safeCells;
    }
    if (cells.length === 0) return null;
    return cells
      .map((cell) => grid.locate(cell))
      .reduce((best, cell) => (distance(cell, move) < distance(best, move) ? cell : best));
  }

  /** Tries only the numbers that are new, or whose neighbours have changed. */
  #usePairs(): void {
    const grid = this.#grid;
    listCluesNearDecided(grid, this.#pairedUpTo, this.#newlyOpen);
    deduceFromPairs(grid, this.#newlyOpen);
    this.#pairedUpTo = grid.decided;
  }

  /**
   * Counts layouts as if the board showed no number outside the window. That only allows more
   * layouts, so whatever is certain in the window is certain on the board.
   */
  #countWindow(move: Point): CountResult {
    const grid = this.#grid;
    const { grid: window } = this.#window;
    window.clear();
    this.#forEachInWindow(move, (cell, copy, isEdge) => {
      if (grid.known[cell] === CellState.Unknown) return;
      const isClue =
        !isEdge && grid.known[cell] === CellState.Open && grid.unknownAround[cell] !== 0;
      if (isClue) window.open(copy, grid.need[cell]);
      else window.decide(copy, false);
    });
    window.minesLeft = grid.minesLeft;
    window.unknownElsewhere = grid.unknownCount - window.unknownCount;
    this.#window.useSingleNumbers();
    const result = this.#window.countLayouts(WINDOW_BUDGET);
    this.#forEachInWindow(move, (cell, copy) => {
      if (grid.known[cell] !== CellState.Unknown || window.known[copy] === CellState.Unknown)
        return;
      grid.decide(cell, window.known[copy] === CellState.Mine);
    });
    this.#solver.useSingleNumbers();
    return result;
  }

  /** Visits each cell of the board around `move` with its copy in the window, row by row. */
  #forEachInWindow(move: Point, visit: (cell: number, copy: number, isEdge: boolean) => void) {
    const grid = this.#grid;
    for (let dy = -WINDOW_CENTRE; dy <= WINDOW_CENTRE; dy++) {
      for (let dx = -WINDOW_CENTRE; dx <= WINDOW_CENTRE; dx++) {
        // Every place off the board is read as a cell of the grid's margin.
        const x = Math.min(Math.max(move.x + dx, -1), grid.width);
        const y = Math.min(Math.max(move.y + dy, -1), grid.height);
        const copy = this.#window.grid.cellAt(dx + WINDOW_CENTRE, dy + WINDOW_CENTRE);
        visit(grid.cellAt(x, y), copy, Math.max(Math.abs(dx), Math.abs(dy)) > WINDOW_RADIUS);
      }
    }
  }
}

/** The chance that any of `cells` is a mine, after a count. Nothing if that takes too long. */
function jointRisk(
  solver: Solver,
  { boardCount }: CountResult,
  cells: readonly number[],
  maxWork: number,
): number | undefined {
  const { grid, chances } = solver;
  if (cells.some((cell) => grid.known[cell] === CellState.Mine)) return 1;
  const unknown = cells.filter((cell) => grid.known[cell] === CellState.Unknown);
  if (unknown.length === 1) return chances[unknown[0]];
  if (!boardCount.total) return undefined;
  // A chord's cells depend on each other, so count the layouts in which all of them are safe.
  const budget = new Budget(maxWork);
  const safety = new WhatIf(solver, boardCount, boardCount.total, budget).chanceThat([], unknown);
  return budget.isSpent ? undefined : 1 - safety;
}

function independentRisk({ grid, chances }: Solver, cells: readonly number[]): number {
  const unknown = cells.filter((cell) => grid.known[cell] === CellState.Unknown);
  return 1 - unknown.reduce((safety, cell) => safety * (1 - chances[cell]), 1);
}

/** In a king's moves. */
function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
