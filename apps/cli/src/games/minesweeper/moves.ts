import type { MinesweeperCommand, MinesweeperTypes } from '@games/minesweeper-core';
import type { ScenarioMove } from '../plugin.ts';

const MOVE = /^(reveal|flag|chord) (-?\d+)(?: ?, ?| )(-?\d+)(?: to (\w+))?(?: at (\d+))?$/;

export function parseMove(text: string): ScenarioMove<MinesweeperTypes> | undefined {
  const [, type, x, y, to, at] = MOVE.exec(text) ?? [];
  if (!type) return undefined;
  // A mark that does not exist is left for the engine to refuse.
  const step = {
    type,
    x: Number(x),
    y: Number(y),
    ...(to && { to }),
    ...(at && { at: Number(at) }),
  };
  return { step: step as MinesweeperCommand };
}
