// What an agent's action is: one of a sim's, held for some ticks.

import { readInteger } from '@games/kernel';
import { Action } from '../rules/actions.ts';

const MAX_FRAME_SKIP = 1000;

/** An agent cannot resign, and `use` does nothing outside a party game. */
export function countActions(isParty: boolean): number {
  return isParty ? Action.Count : Action.Use;
}

export function readFrameSkip(value: unknown): number {
  return readInteger('frameSkip', value, 1, MAX_FRAME_SKIP, 1);
}

/** After an action's first tick, its move is held and its buttons are let go. */
export function heldPartOf(action: number): number {
  return action % Action.Bomb;
}
