// Generates a board whose 3BV lies in a range, by rejection sampling: it draws ordinary or no-guess
// boards until one fits, so that all such boards are as likely as they were without the range.

import {
  badOption,
  createRng,
  GameError,
  type Point,
  readInteger,
  readRecord,
} from '@games/kernel';
import { drawMines } from '../../rules/placement.ts';
import { parseOptions } from '../../setup/options.ts';
import { isMine } from '../../state/board.ts';
import { allocateState, resetState } from '../../state/state.ts';
import type { MinesweeperConfig, RandomBoard } from '../../types.ts';
import { Budget } from '../budget.ts';
import { bbbvOf } from '../stats/stats.ts';
import { type BoardSpec, LogicPlayer } from './logic-player.ts';
import { layNoGuess, type NoGuessOptions, parseSpec } from './no-guess.ts';

export interface BbbvRangeOptions extends Omit<NoGuessOptions, 'attempts'> {
  /** Both ends are included, and either may be left out. */
  readonly bbbv: { readonly min?: number; readonly max?: number };
  readonly noGuess?: boolean;
  /** As in a game's options, but never `any`. A no-guess board always starts with an opening. */
  readonly firstClick?: RandomBoard['firstClick'];
  readonly placement?: RandomBoard['placement'];
}

type RandomConfig = MinesweeperConfig & RandomBoard;

/** Effort is counted in cells, so that a seed gives the same answer on every machine. */
const EFFORT = 7_000_000;
/** What a board costs besides its cells. */
const EFFORT_PER_BOARD = 50;
/** Playing a cell by logic costs more than counting its 3BV. */
const PLAY_EFFORT = 3;
const NO_LIMIT = Number.MAX_SAFE_INTEGER;
const MIN_SAMPLES = 10;
const KEYS = 'width height mines start seed bbbv noGuess firstClick placement'.split(' ');

/** Makes a board with a safe `start` and a 3BV in the range, or throws `impossible`. */
export function generateInBbbvRange(options: BbbvRangeOptions): { layout: string[]; start: Point } {
  const {
    bbbv,
    noGuess = false,
    firstClick,
    placement,
    ...board
  } = readRecord('options', options, KEYS);
  const { spec, seed } = parseSpec(board);
  const { width, height, mines, start } = spec;
  const config = parseOptions({ width, height, mines, seed, firstClick, placement });
  if (typeof noGuess !== 'boolean') throw badOption('noGuess', 'true or false', noGuess);
  if (firstClick === 'any') throw badOption('firstClick', 'safe or opening', firstClick);
  if (noGuess && placement === 'spread') {
    throw badOption('placement', 'uniform on a no-guess board', placement);
  }
  const ends = readRecord('bbbv', bbbv, ['min', 'max']);
  const min = readInteger('bbbv.min', ends.min, 0, NO_LIMIT, 0);
  const max = readInteger('bbbv.max', ends.max, min, NO_LIMIT, NO_LIMIT);

  const budget = new Budget(EFFORT);
  const draw = noGuess
    ? noGuessBoards(spec, seed, budget)
    : ordinaryBoards(config as RandomConfig, start);
  const seen = new Samples();
  do {
    const layout = draw();
    const value = bbbvOf(layout);
    if (value >= min && value <= max) return { layout, start };
    seen.add(value);
  } while (budget.spend(width * height + EFFORT_PER_BOARD) && !seen.isFarFrom(min, max));

  const range = max === NO_LIMIT ? `${min} or more` : `${min} to ${max}`;
  const wanted = `${noGuess ? 'no-guess ' : ''}${width}×${height} board with ${mines} mines`;
  const found = `the ${seen.count} drawn had ${seen.min} to ${seen.max}`;
  throw new GameError('impossible', `found no ${wanted} and a 3BV of ${range}; ${found}`, {
    reason: 'out-of-range',
    field: 'bbbv',
    min: seen.min,
    max: seen.max,
  });
}

/** The first is the board that a game with these options has, when it is opened at `start`. */
function ordinaryBoards(config: RandomConfig, start: Point): () => string[] {
  const state = allocateState(config);
  const { board, stream } = state;
  resetState(state, config.seed);
  return () => {
    board.clear();
    drawMines(board, stream, config, board.indexOf(start.x, start.y));
    return Array.from({ length: board.height }, (_, y) => {
      const first = board.indexOf(0, y);
      let row = '';
      for (let x = 0; x < board.width; x++) row += isMine(board.cells[first + x]) ? '*' : '.';
      return row;
    });
  };
}

function noGuessBoards(spec: BoardSpec, seed: string, budget: Budget): () => string[] {
  const player = new LogicPlayer(spec);
  const rng = createRng(seed, 'no-guess');
  return () => {
    const before = player.passes;
    layNoGuess(player, rng);
    budget.spend((player.passes - before) * spec.width * spec.height * PLAY_EFFORT);
    return player.toRows();
  };
}

/** The 3BV of the boards drawn so far, which is close to normally distributed. */
class Samples {
  count = 0;
  min = Infinity;
  max = 0;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    this.count++;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
    this.#sum += value;
    this.#squares += value * value;
  }

  /** Whether a range is over four standard deviations away, with a margin while samples are few. */
  isFarFrom(min: number, max: number): boolean {
    const mean = this.#sum / this.count;
    const deviation = Math.sqrt(Math.max(this.#squares / this.count - mean * mean, 1));
    const distance = Math.max(min - mean, mean - max);
    return this.count >= MIN_SAMPLES && distance > (4 + 20 / Math.sqrt(this.count)) * deviation;
  }
}
