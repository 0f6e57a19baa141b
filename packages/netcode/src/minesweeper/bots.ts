// The bots that the host plays: those given a seat, and those that stand in for someone who is away.

import {
  type MinesweeperGame,
  type MinesweeperView,
  type Point,
  type Rng,
  toAction,
} from '@games/minesweeper-core';
import { fast } from '@games/minesweeper-core/bots';
import { explain } from '@games/minesweeper-core/solver';
import type { Move } from './messages.ts';
import { cellAt } from './rows.ts';

/** The mean time between a bot's clicks. */
const PACE_MS = { easy: 2400, normal: 1300, hard: 700 } as const;
const MIN_STAND_IN_PAUSE_MS = 5000;

export type BotLevel = keyof typeof PACE_MS;

export interface PacedBot {
  /** How long it takes over its next move. */
  pauseMs(): number;
  choose(game: MinesweeperGame): Move | undefined;
}

/** Opens the provably safe cell nearest to its last, at a person's uneven pace. */
export function seatedBot(level: BotLevel, rng: Rng, start: Point): PacedBot {
  const solve = fast({ seat: 0, rng, config: { questionMarks: true } });
  let last = start;
  return {
    pauseMs: () => Math.round(PACE_MS[level] * (0.4 + 1.8 * rng.float() ** 2)),
    choose(game) {
      const view = game.view();
      // The random part keeps the bots of a co-op round from all working in one place.
      const cost = ({ x, y }: Point): number => Math.hypot(x - last.x, y - last.y) + rng.float();
      const [nearest] = [solve(view)]
        .flat()
        .map(({ x, y }) => ({ x, y, cost: cost({ x, y }) }))
        .sort((a, b) => a.cost - b.cost);
      if (!nearest) return undefined;
      last = { x: nearest.x, y: nearest.y };
      const isFlagged = cellAt(view.rows, last) === 'F';
      return isFlagged ? { type: 'flag', ...last, to: 'none' } : { type: 'reveal', ...last };
    },
  };
}

/**
 * Leaving must not pay, so a stand-in plays at half its player's pace or less. It makes only the
 * moves that one number proves, corrects no wrong flag, and never finishes the board.
 */
export function standIn(playerPaceMs: number): PacedBot {
  return {
    pauseMs: () => Math.max(MIN_STAND_IN_PAUSE_MS, Math.round(2 * playerPaceMs)),
    choose(game) {
      const move = obviousMove(game.view());
      if (!move) return undefined;
      const trial = game.toSim();
      trial.advance([toAction(move)]);
      return trial.status === 'won' ? undefined : move;
    },
  };
}

function obviousMove(view: MinesweeperView): Move | undefined {
  const deduction = explain(view);
  if (deduction?.kind !== 'single') return undefined;
  const [mine] = deduction.mines;
  if (mine) return { type: 'flag', ...mine, to: 'flag' };
  const cell = deduction.safe.find((safe) => cellAt(view.rows, safe) !== 'F');
  return cell && { type: 'reveal', ...cell };
}
