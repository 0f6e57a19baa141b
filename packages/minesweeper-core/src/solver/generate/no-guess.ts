// Generates boards that need no guess, from a size, a number of mines and a seed. It uses rejection
// sampling: draw layouts until logic solves one. On dense boards it repairs a layout instead.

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
import { parseOptions, presets, sizeOf } from '../../setup/options.ts';
import { type BoardSpec, LogicPlayer } from './logic-player.ts';
import { repairPass } from './repair.ts';

export interface NoGuessOptions {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** Where the first click falls. The centre unless given. */
  readonly start?: Point;
  readonly seed?: Seed;
  /** The most layouts to draw before repairing one, up to 3,000. Fewer bound the time more tightly. */
  readonly attempts?: number;
}

/** A board that logic alone solves from `start`, which is an opening. */
export interface NoGuessBoard {
  layout: string[];
  start: Point;
}

/** Above this share of mines, a random layout of any but a small board is hardly ever solvable. */
const MAX_SAMPLING_DENSITY = 0.26;
const SMALL_BOARD_CELLS = 100;
/** Effort is counted in cells played, so that a seed gives the same board on every machine. */
const SAMPLING_EFFORT = 1_500_000;
/** Drawing a layout is one attempt, and so is each count of layouts when simple logic is stuck. */
const MAX_ATTEMPTS = 3000;
const REPAIR_EFFORT = 3_000_000;
const PASSES_PER_LAYOUT = 100;

/** Makes a board that needs no guess, or throws `impossible`. */
export function generateNoGuess(options: NoGuessOptions): NoGuessBoard {
  const { spec, seed, attempts } = parseSpec(options);
  const player = new LogicPlayer(spec);
  layNoGuess(player, createRng(seed, 'no-guess'), attempts);
  return { layout: player.toRows(), start: spec.start };
}

/** Leaves the player with a layout that needs no guess. */
export function layNoGuess(player: LogicPlayer, rng: Rng, attempts = MAX_ATTEMPTS): void {
  const { width, height, mines, start } = player.spec;
  const board = `${width}×${height} board with ${mines} mines`;
  const max = player.mineCells.length;
  if (mines > max) {
    const room = `an opening at x ${start.x}, y ${start.y} leaves room for ${max}`;
    throw new GameError('impossible', `there is no no-guess ${board}: ${room}`, {
      reason: 'out-of-range',
      field: 'mines',
      min: 0,
      max,
    });
  }
  if (!drawUntilSolvable(player, rng, attempts) && !repairUntilSolvable(player, rng)) {
    throw new GameError('impossible', `found no no-guess ${board}; try fewer mines`, {
      reason: 'no-guess-not-found',
    });
  }
}

export function parseSpec(input: unknown): { spec: BoardSpec; seed: string; attempts: number } {
  const { start, attempts, ...board } = readRecord('options', input, [
    'width',
    'height',
    'mines',
    'start',
    'seed',
    'attempts',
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
  return {
    spec: { width, height, mines: config.mines ?? 0, start: cell },
    seed: config.seed,
    attempts: readInteger('attempts', attempts, 0, MAX_ATTEMPTS, MAX_ATTEMPTS),
  };
}

/** Throwing away every layout that needs a guess leaves the others equally likely. */
function drawUntilSolvable(player: LogicPlayer, rng: Rng, maxAttempts: number): boolean {
  const cells = player.spec.width * player.spec.height;
  if (cells > SMALL_BOARD_CELLS && player.spec.mines > MAX_SAMPLING_DENSITY * cells) return false;
  let attempts = Math.min(SAMPLING_EFFORT / cells, maxAttempts);
  while (attempts-- > 0) {
    player.shuffle(rng);
    if (player.hasFiftyFifty()) continue;
    player.restart();
    do {
      player.useSimpleLogic();
      if (player.isSolved) return true;
    } while (attempts-- > 0 && player.useCounting());
  }
  return false;
}

function repairUntilSolvable(player: LogicPlayer, rng: Rng): boolean {
  const cells = Math.max(player.spec.width * player.spec.height, SMALL_BOARD_CELLS);
  const passes = Math.max(REPAIR_EFFORT / cells, PASSES_PER_LAYOUT);
  for (let pass = 0; pass < passes; pass++) {
    if (pass % PASSES_PER_LAYOUT === 0) player.shuffle(rng);
    if (repairPass(player, rng)) return true;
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
  const player = new LogicPlayer({ width, height, mines, start });
  do {
    player.shuffle(rng);
    player.restart();
    player.useSimpleLogic();
  } while (!player.isSolved);
  return { layout: player.toRows(), start };
}

function isDate(text: unknown): boolean {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // A day past the month's end would roll over, and so read back differently.
  return new Date(`${text}T00:00:00Z`).toJSON()?.startsWith(text) === true;
}
