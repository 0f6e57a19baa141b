// Makes the session for a new game: a random board, the daily board, or one with given options.

import {
  createMinesweeper,
  definition,
  GameError,
  type MinesweeperOptions,
} from '@games/minesweeper-core';
import { Problem } from '../../shell/files/problem.ts';
import type { BoardType } from '../board-type.ts';
import type { Cell } from '../cell.ts';
import { solve } from '../coach/solver.ts';
import { type BoardChoice, settings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { Session } from './session.ts';

type RandomOptions = Pick<
  MinesweeperOptions,
  'width' | 'height' | 'mines' | 'placement' | 'firstClick'
>;

export function newGame(
  options: MinesweeperOptions,
  kind: BoardType['kind'],
  start?: Cell,
  bbbv?: BoardType['bbbv'],
): Session {
  const { questionMarks, autoFlag } = settings.value;
  return new Session(createMinesweeper({ ...options, questionMarks }), kind, {
    start,
    bbbv,
    autoFlag: autoFlag || undefined,
  });
}

/** Throws a `Problem` if there is no such board. */
export async function randomGame(choice: BoardChoice): Promise<Session> {
  const { kind, width, height, mines, bbbv } = choice;
  const max = maxMines(choice);
  if (mines > max) throw new Problem(words.value.start.tooManyMines(max));
  if (kind !== 'no-guess' && !bbbv) return newGame(optionsFor(choice), kind);

  const { seed } = definition.parseOptions({});
  const start = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  try {
    const board = { width, height, mines, start, seed };
    const { layout } = await (bbbv
      ? solve('inRange', { ...optionsFor(choice), ...board, bbbv, noGuess: kind === 'no-guess' })
      : solve('noGuess', board));
    return newGame({ layout, seed }, kind, start, bbbv);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { details } = error;
    const t = words.value.start;
    const isRange = details?.reason === 'out-of-range' && details.field === 'bbbv';
    throw new Problem(isRange ? t.noBoardInRange(details.min, details.max) : t.noFairBoard);
  }
}

/** The day changes at midnight UTC, so that everyone has the same board. Its seed is the date. */
export async function dailyGame(): Promise<Session> {
  const date = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  const { layout, start } = await solve('daily', date);
  return newGame({ layout, seed: date }, 'daily', start);
}

/** Another board of the same type, or a daily or shared board from its beginning. */
export async function nextGame({ board, game, start }: Session): Promise<Session> {
  const { kind } = board;
  if (kind === 'daily' || kind === 'shared') return newGame(game.config, kind, start);
  return randomGame({ ...board, kind });
}

/** Whether a game has the first-click rule, question marks and flagging that are now set. */
export function hasCurrentSettings({ game, board, isFixedBoard }: Session): boolean {
  const { questionMarks, firstClick, autoFlag } = settings.value;
  const followsRule = isFixedBoard || (game.config.firstClick ?? firstClick) === firstClick;
  return (
    followsRule && game.config.questionMarks === questionMarks && !board.autoFlag === !autoFlag
  );
}

/** The most mines that the engine takes on this board. Its refusal of too many names the limit. */
export function maxMines(choice: BoardChoice): number {
  const cells = choice.width * choice.height;
  try {
    definition.parseOptions(optionsFor({ ...choice, mines: cells }));
    return cells;
  } catch (error) {
    if (error instanceof GameError && error.details?.reason === 'out-of-range')
      return error.details.max;
    throw error;
  }
}

function optionsFor({ kind, width, height, mines, bbbv }: BoardChoice): RandomOptions {
  if (kind === 'no-guess') return { width, height, mines, firstClick: 'opening' };
  const { firstClick } = settings.value;
  // A board with a 3BV range starts at a star, which is never a mine.
  const rule = bbbv && firstClick === 'any' ? 'safe' : firstClick;
  return { width, height, mines, placement: kind, firstClick: rule };
}
