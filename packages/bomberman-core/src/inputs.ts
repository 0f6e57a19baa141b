// Between the inputs that a bot answers with and the actions that a sim takes.

import { badOption, deepFreeze } from '@games/kernel';
import { Action, isAction, readInput } from './actions.ts';
import { DIRECTIONS } from './names.ts';
import type { Input } from './types.ts';

const NOT_AN_ACTION = -1;

const INPUTS = /* @__PURE__ */ listInputs();

function listInputs(): readonly Input[] {
  const moves: Input[] = [{}, ...DIRECTIONS.map((move) => ({ move }))];
  return deepFreeze([...moves, ...moves.map((input) => ({ ...input, bomb: true }))]);
}

/** The input for an action. It is shared and frozen, so that a bot need not allocate. */
export function toInput(action: number): Input {
  if (!isAction(action))
    throw badOption('action', `an integer from 0 to ${Action.Count - 1}`, action);
  return INPUTS[action];
}

/** An input as the fast tier takes it. That tier refuses what `game.step` would refuse. */
export function toAction(input: Input | null | undefined): number {
  const action = readInput(input);
  return typeof action === 'string' ? NOT_AN_ACTION : action;
}
