import type { Point } from '@games/kernel';
import { type Effort, QUICK, THOROUGH } from '../solver/guess.ts';
import type { FirstClick, MinesweeperBot, MinesweeperView } from '../types.ts';
import { Player } from './player.ts';
import { isInPlay, reveal } from './views.ts';

/** Opens all that is provably safe, and makes cheap guesses from exact probabilities. */
export const fast: MinesweeperBot = solvingBot(QUICK);

/** Opens all that is provably safe, looks ahead before a guess, and plays small endgames perfectly. */
export const best: MinesweeperBot = solvingBot(THOROUGH);

function solvingBot(effort: Effort): MinesweeperBot {
  return ({ config }) => {
    let kept: Player | undefined;
    return (view) => {
      if (!isInPlay(view)) return [];
      if (view.status === 'ready') return reveal(view, [firstCell(view, config.firstClick)]);
      const player = kept?.follow(view) ? kept : new Player(view);
      // A player that throws, at a view that no layout fits, is left half done and is not kept.
      kept = undefined;
      const cells = player.nextCells(effort);
      kept = player;
      return reveal(view, cells);
    };
  };
}

/** A corner is the likeliest to open up. If every cell will, one a little way in opens more. */
function firstCell({ width, height }: MinesweeperView, firstClick: FirstClick | undefined): Point {
  if (firstClick !== 'opening') return { x: 0, y: 0 };
  const inset = Math.min(width, height) < 16 ? 2 : 3;
  return { x: Math.min(inset, (width - 1) >> 1), y: Math.min(inset, (height - 1) >> 1) };
}
