// The built-in bots. Each takes a view and returns the commands to play.

import { badOption, isOver, type Point, type Rng } from '@games/kernel';
import { type Effort, QUICK, THOROUGH } from '../solver/guess/guess.ts';
import type { FirstClick, MinesweeperBot, MinesweeperCommand, MinesweeperView } from '../types.ts';
import { Guesser } from './guesser.ts';
import { MoveFinder } from './move-finder.ts';

/** Opens all that is provably safe, and makes cheap guesses from exact probabilities. */
export const fast: MinesweeperBot = solvingBot(QUICK);

/** Like `fast`, but it looks ahead before a guess, and solves larger endgames perfectly. */
export const best: MinesweeperBot = solvingBot(THOROUGH);

function solvingBot(effort: Effort): MinesweeperBot {
  const guesser = new Guesser(effort);
  return ({ config }) => {
    let kept: MoveFinder | undefined;
    return (view) => {
      if (!isInPlay(view)) return [];
      if (view.status === 'ready') return reveal(view, [firstCell(view, config.firstClick)]);
      const finder = kept?.follow(view) ? kept : new MoveFinder(view);
      // An impossible view throws midway, and the finder must not be reused after that.
      kept = undefined;
      const cells = finder.nextCells(guesser);
      kept = finder;
      return reveal(view, cells);
    };
  };
}

/** A corner is the likeliest to be a 0. If a 0 is guaranteed, a cell further in opens more. */
function firstCell({ width, height }: MinesweeperView, firstClick: FirstClick | undefined): Point {
  if (firstClick !== 'opening') return { x: 0, y: 0 };
  const inset = Math.min(width, height) < 16 ? 2 : 3;
  return { x: Math.min(inset, (width - 1) >> 1), y: Math.min(inset, (height - 1) >> 1) };
}

/** Reveals a covered cell at random. It tries flagged cells only when no other is left. */
export const random: MinesweeperBot =
  ({ rng }) =>
  (view) => {
    if (!isInPlay(view)) return [];
    const unflagged = drawCell(view, rng, '#', '?');
    if (unflagged) return { type: 'reveal', ...unflagged };
    const flagged = drawCell(view, rng, 'F', 'F');
    return reveal(view, flagged ? [flagged] : []);
  };

/** Counts the cells and then finds the one drawn, since listing millions would take seconds. */
function drawCell(
  { rows }: MinesweeperView,
  rng: Rng,
  symbol: string,
  other: string,
): Point | undefined {
  const countIn = (row: string): number => {
    let count = 0;
    for (let x = 0; x < row.length; x++) if (row[x] === symbol || row[x] === other) count++;
    return count;
  };
  const counts = rows.map(countIn);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return undefined;
  let skip = rng.int(total);
  let y = 0;
  while (skip >= counts[y]) skip -= counts[y++];
  for (let x = 0; ; x++) {
    if ((rows[y][x] === symbol || rows[y][x] === other) && skip-- === 0) return { x, y };
  }
}

/** Whether a view leaves a move to make. An invalid view throws `bad-options`. */
function isInPlay(view: MinesweeperView): boolean {
  if (
    !Array.isArray(view?.rows) ||
    view.rows.length !== view.height ||
    !Number.isInteger(view.mines)
  ) {
    throw badOption('view', "a Minesweeper game's view", view);
  }
  return !isOver(view.status);
}

/** The commands that open some cells. A flag blocks a reveal, so it is taken off first. */
function reveal({ rows }: MinesweeperView, cells: readonly Point[]): MinesweeperCommand[] {
  const commands: MinesweeperCommand[] = [];
  for (const { x, y } of cells) {
    if (rows[y][x] === 'F') commands.push({ type: 'flag', x, y, to: 'none' });
    commands.push({ type: 'reveal', x, y });
  }
  return commands;
}
