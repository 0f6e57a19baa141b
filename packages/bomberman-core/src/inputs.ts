// Between the inputs that a bot answers with and the actions that a sim takes.

import { badOption, GameError } from '@games/kernel';
import { Action, isAction, readInput } from '../actions.ts';
import { DIRECTIONS } from '../names.ts';
import type { Input } from '../types.ts';

const MOVES: readonly Input[] = [{}, ...DIRECTIONS.map((move) => ({ move }))];
const INPUTS: readonly Input[] = [
  ...MOVES,
  ...MOVES.map((input) => ({ ...input, bomb: true })),
].map((input) => Object.freeze(input));

/** The input for an action. It is shared and frozen, so that a bot need not allocate. */
export function toInput(action: number): Input {
  if (!isAction(action))
    throw badOption('action', `an integer from 0 to ${Action.Count - 1}`, action);
  return INPUTS[action];
}

export function toAction(input: Input | null | undefined): number {
  const action = readInput(input);
  if (typeof action === 'string') throw new GameError('bad-options', action);
  return action;
}
