import { type Point, type ReplayLimits, readReplay } from '@games/kernel';
import { Verb, verbOf, xOf, yOf } from '../action.ts';
import { engine } from '../engine.ts';
import { createSim } from '../sim.ts';
import type { MinesweeperEvent, MinesweeperView } from '../types.ts';
import { type Analysis, analyze } from './analyze.ts';
import { type Grid, Known } from './grid.ts';
import { Solver } from './solver.ts';

/** A move that opened a cell which was not provably safe. */
export interface Guess extends Point {
  /** How many moves came before it: a viewer's `seek(step)` shows what the player saw. */
  step: number;
  /** The game's clock at the move. */
  timeMs: number;
  type: 'reveal' | 'chord';
  /** The chance that it would hit a mine. */
  risk: number;
  /** The risk of the safest cell at the time. */
  lowestRisk: number;
  /** The nearest provably safe cell; `null` if there was none, so that the guess was forced. */
  safe: Point | null;
  /** If not, the risks are estimates. */
  exact: boolean;
  /** Whether it lost the game. */
  hit: boolean;
}

/** The guesses of a game, finished or not, from its replay. The first click is not one. */
export function reviewGuesses(replay: unknown, limits?: ReplayLimits): Guess[] {
  const { timeline } = readReplay(engine, replay, limits);
  const { config, log } = timeline;
  const [before, after] = [createSim(config), createSim(config)];
  const { width, height, mines } = before.view();
  // What is proved stays so, which spares most moves an analysis of the whole board.
  const solver = new Solver(width, height, mines);
  const { grid } = solver;
  const isInDoubt = ({ x, y }: Point): boolean => grid.known[grid.cellAt(x, y)] !== Known.Safe;

  const review = (step: number, events: readonly MinesweeperEvent[]): Guess | undefined => {
    const move = readMove(log.codeAt(step));
    const targets = targetsOf(move, events);
    solver.useSingleNumbers();
    if (targets.some(isInDoubt)) solver.usePairs();
    if (!targets.some(isInDoubt)) return undefined;

    const view = before.view();
    const analysis = analyze(view);
    learn(grid, analysis.safe, false);
    learn(grid, analysis.mines, true);
    const doubtful = targets.filter(isInDoubt);
    if (doubtful.length === 0) return undefined;
    const { elapsedMs: timeMs, status } = after.view();
    return {
      step,
      timeMs,
      ...move,
      ...judge(move, doubtful, view, analysis),
      hit: status === 'lost',
    };
  };

  const guesses: Guess[] = [];
  for (let step = 0; step < log.length; timeline.replayStep(before, step++)) {
    const events: MinesweeperEvent[] = [];
    timeline.replayStep(after, step, events);
    const guess = before.status !== 'ready' && review(step, events);
    if (guess) guesses.push(guess);
    for (const event of events) {
      if (event.type !== 'opened') continue;
      for (const { x, y, count } of event.cells) grid.open(grid.cellAt(x, y), count);
    }
  }
  return guesses;
}

function learn(grid: Grid, cells: readonly Point[], areMines: boolean): void {
  for (const { x, y } of cells) {
    const cell = grid.cellAt(x, y);
    if (grid.known[cell] === Known.Nothing) grid.decide(cell, areMines);
  }
}

type Move = Pick<Guess, 'type' | 'x' | 'y'>;

/** A mark opens nothing, so what it is called here does not matter. */
function readMove(action: number): Move {
  const type = verbOf(action) === Verb.Chord ? 'chord' : 'reveal';
  return { type, x: xOf(action), y: yOf(action) };
}

/** The cells that a move itself opened, apart from those that a zero then spread to. */
function targetsOf(move: Move, events: readonly MinesweeperEvent[]): Point[] {
  const reach = move.type === 'chord' ? 1 : 0;
  return events
    .flatMap((event): Point[] => {
      if (event.type === 'opened') return event.cells;
      return event.type === 'exploded' ? [event] : [];
    })
    .filter((cell) => distance(cell, move) <= reach);
}

function judge(
  move: Move,
  doubtful: readonly Point[],
  view: MinesweeperView,
  { probabilities, safe, exact, best }: Analysis,
): Pick<Guess, 'risk' | 'lowestRisk' | 'safe' | 'exact'> {
  const chanceOfMine = ({ x, y }: Point): number => probabilities[y][x] ?? 0;
  // A chord fails if any cell that it opens is a mine, or, which is the same, any flag is wrong.
  // The likeliest of these is the whole risk where either list has one entry, and else its floor.
  const hits = doubtful.map(chanceOfMine);
  const flags = move.type === 'chord' ? flagsAround(move, view) : [];
  const wrongFlags = flags.map((flag) => 1 - chanceOfMine(flag)).filter((chance) => chance > 0);
  const risk = Math.max(...hits, ...wrongFlags);
  return {
    risk,
    lowestRisk: best ? chanceOfMine(best) : 1,
    safe: nearest(move, safe),
    exact: exact && (hits.length === 1 || wrongFlags.length === 1 || risk === 1),
  };
}

function flagsAround({ x, y }: Point, { rows }: MinesweeperView): Point[] {
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    .filter((cell) => rows[cell.y]?.[cell.x] === 'F');
}

function nearest(from: Point, cells: readonly Point[]): Point | null {
  if (cells.length === 0) return null;
  return cells.reduce((best, cell) => (distance(cell, from) < distance(best, from) ? cell : best));
}

/** In a king's moves. */
function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
