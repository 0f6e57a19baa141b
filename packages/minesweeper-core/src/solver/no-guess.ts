import {
  badOption,
  createRng,
  GameError,
  type Point,
  type Rng,
  readInteger,
  readRecord,
  type Seed,
} from '@games/kernel';
import { parseOptions, presets, sizeOf } from '../options.ts';
import { repairPass } from './no-guess-repair.ts';
import { type Plan, Trial } from './no-guess-trial.ts';

export interface NoGuessOptions {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** Where the first click falls. The centre unless given. */
  readonly start?: Point;
  readonly seed?: Seed;
}

/** A board that logic alone solves from `start`, which is an opening. */
export interface NoGuessBoard {
  layout: string[];
  start: Point;
}

/** Above this share of mines, only a small board is ever solvable by luck. */
const LUCKY_DENSITY = 0.26;
const SMALL_BOARD_CELLS = 100;
/** Effort is counted in cells played, so that a seed gives the same board on every machine. */
const DRAWING_EFFORT = 1_500_000;
const MOST_ROUNDS = 3000;
const REPAIR_EFFORT = 3_000_000;
const PASSES_FOR_EACH_LAYOUT = 100;

/** Makes a board that needs no guess, or throws `impossible`. */
export function generateNoGuess(options: NoGuessOptions): NoGuessBoard {
  const { plan, seed } = parsePlan(options);
  const { width, height, mines, start } = plan;
  const trial = new Trial(plan);
  const rng = createRng(seed, 'no-guess');
  const board = `${width}×${height} board with ${mines} mines`;
  if (mines > trial.sites.length) {
    const room = `an opening at x ${start.x}, y ${start.y} leaves room for ${trial.sites.length}`;
    throw new GameError('impossible', `there is no no-guess ${board}: ${room}`);
  }
  if (!drawUntilSolvable(trial, rng) && !repairUntilSolvable(trial, rng)) {
    throw new GameError('impossible', `found no no-guess ${board}; try fewer mines`);
  }
  return { layout: trial.toRows(), start };
}

function parsePlan(input: unknown): { plan: Plan; seed: string } {
  const { start, ...board } = readRecord('options', input, [
    'width',
    'height',
    'mines',
    'start',
    'seed',
  ]);
  const missing = ['width', 'height', 'mines'].find((key) => board[key] === undefined);
  if (missing) throw badOption(missing, 'an integer', undefined);
  const config = parseOptions(board);
  const { width, height } = sizeOf(config);
  const centre = { x: width >> 1, y: height >> 1 };
  const { x, y } = start === undefined ? centre : readRecord('start', start, ['x', 'y']);
  const cell = {
    x: readInteger('start.x', x, 0, width - 1),
    y: readInteger('start.y', y, 0, height - 1),
  };
  return { plan: { width, height, mines: config.mines ?? 0, start: cell }, seed: config.seed };
}

/** Throwing away every layout that needs a guess leaves the others equally likely. */
function drawUntilSolvable(trial: Trial, rng: Rng): boolean {
  const cells = trial.plan.width * trial.plan.height;
  if (cells > SMALL_BOARD_CELLS && trial.plan.mines > LUCKY_DENSITY * cells) return false;
  let rounds = Math.min(DRAWING_EFFORT / cells, MOST_ROUNDS);
  while (rounds-- > 0) {
    trial.shuffle(rng);
    if (trial.hasCoinToss()) continue;
    trial.restart();
    do {
      trial.useSimpleLogic();
      if (trial.isSolved) return true;
    } while (rounds-- > 0 && trial.useCounting());
  }
  return false;
}

function repairUntilSolvable(trial: Trial, rng: Rng): boolean {
  const cells = Math.max(trial.plan.width * trial.plan.height, SMALL_BOARD_CELLS);
  const passes = Math.max(REPAIR_EFFORT / cells, PASSES_FOR_EACH_LAYOUT);
  for (let pass = 0; pass < passes; pass++) {
    if (pass % PASSES_FOR_EACH_LAYOUT === 0) trial.shuffle(rng);
    if (repairPass(trial, rng)) return true;
  }
  return false;
}

/**
 * The day's 16×16 board with 40 mines, for a date such as `2027-01-31`. It is the same in every
 * release: it is the first layout drawn that single numbers and pairs of numbers solve.
 */
export function generateDaily(date: string): NoGuessBoard {
  if (!isDate(date)) throw badOption('date', 'a day written as YYYY-MM-DD', date);
  const rng = createRng(date, 'daily');
  const { width, height, mines } = presets.medium;
  const start = { x: 2 + rng.int(width - 4), y: 2 + rng.int(height - 4) };
  const trial = new Trial({ width, height, mines, start });
  do {
    trial.shuffle(rng);
    trial.restart();
    trial.useSimpleLogic();
  } while (!trial.isSolved);
  return { layout: trial.toRows(), start };
}

function isDate(text: unknown): boolean {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // A day past the month's end would roll over, and so read back differently.
  return new Date(`${text}T00:00:00Z`).toJSON()?.startsWith(text) === true;
}
