// Converts between the three forms of what a seat does in a tick: an input object, an integer
// action, and a word in a replay.

import {
  badOption,
  deepFreeze,
  findUnknownKey,
  isRecord,
  mustBe,
  type StepCode,
} from '@games/kernel';
import {
  Action,
  bombersIn,
  buttonsOfStep,
  headingIn,
  headingsOfStep,
  isPlayAction,
  type PackedActions,
  packActions,
  resignersIn,
  toStepCode,
  usersIn,
  withoutUsers,
} from '../rules/actions.ts';
import { DIRECTIONS, Heading, headingOf } from '../state/headings.ts';
import { Max } from '../state/layout.ts';
import { hasSeat } from '../state/seats.ts';
import type { Input } from '../types.ts';

export const RESIGN: Input = deepFreeze({ resign: true });
const MOVES: Input[] = [{}, ...DIRECTIONS.map((move) => ({ move }))];
const ONE_BUTTON = [...MOVES, ...MOVES.map((input) => ({ ...input, bomb: true }))];
/** By action. The list itself is not frozen, since V8 reads a frozen list slowly. */
const INPUTS = [...ONE_BUTTON, ...ONE_BUTTON.map((input) => ({ ...input, use: true }))].map(
  deepFreeze,
);
const ACTIONS = new Map<unknown, number>(INPUTS.map((input, action) => [input, action]));

/** The input for an action. It is shared and frozen, so that a bot need not allocate. */
export function toInput(action: number): Input {
  if (isPlayAction(action)) return INPUTS[action];
  if (action === Action.Resign) return RESIGN;
  throw badOption('action', `an integer from 0 to ${Action.Resign}`, action);
}

/** The action for an input. An invalid input gives -1, which a sim refuses as `game.step` would. */
export function toAction(input: Input | null | undefined): number {
  const action = readInput(input);
  return typeof action === 'string' ? -1 : action;
}

/** The action that an input stands for, or else what is wrong with it. */
function readInput(input: unknown): number | string {
  if (input === undefined || input === null) return Action.Idle;
  // One from `toInput` needs no checks.
  const known = ACTIONS.get(input);
  if (known !== undefined) return known;
  if (!isRecord(input)) return mustBe('the input', 'an object such as { move, bomb }', input);
  for (const key in input) {
    if (key !== 'move' && key !== 'bomb' && key !== 'use' && key !== 'resign')
      return `${findUnknownKey('the input', input, ['move', 'bomb', 'use', 'resign'])?.message}`;
  }
  const { move, bomb, use, resign } = input;
  const heading = headingOf(move);
  if (heading === Heading.None && move !== undefined && move !== null) {
    return mustBe('move', `one of ${DIRECTIONS.join(', ')}`, move);
  }
  if (bomb !== undefined && typeof bomb !== 'boolean') return mustBe('bomb', 'true or false', bomb);
  if (use !== undefined && typeof use !== 'boolean') return mustBe('use', 'true or false', use);
  if (resign !== undefined && typeof resign !== 'boolean')
    return mustBe('resign', 'true or false', resign);
  if (resign) return Action.Resign;
  return heading + (bomb ? Action.Bomb : 0) + (use ? Action.Use : 0);
}

// Scratch space for one tick. An unknown word's −1 becomes 255, which is no action either.
const actions = new Uint8Array(Max.Seats);
const packed: PackedActions = { headings: 0, buttons: 0 };

/**
 * The step that a tick's inputs stand for, or else what is wrong with them. `use` can only matter
 * in a party game, and is kept out of any other's record.
 */
export function readInputs(inputs: unknown, seats: number, isParty: boolean): StepCode | string {
  if (!Array.isArray(inputs) || inputs.length > seats) {
    return mustBe('inputs', `a list with at most one input for each seat (${seats})`, inputs);
  }
  for (let seat = 0; seat < inputs.length; seat++) {
    const action = readInput(inputs[seat]);
    if (typeof action === 'string') return `seat ${seat}: ${action}`;
    actions[seat] = action;
  }
  packActions(actions, inputs.length, packed);
  return toStepCode(
    packed.headings,
    isParty ? packed.buttons : withoutUsers(packed.buttons),
    seats,
  );
}

/** By action, as a replay spells it. */
const SPELLINGS = '- U D L R b Ub Db Lb Rb u Uu Du Lu Ru bu Ubu Dbu Lbu Rbu x'.split(' ');

export function formatStep(code: StepCode, seats: number): string {
  const buttons = buttonsOfStep(code);
  return Array.from({ length: seats }, (_, seat) => {
    if (hasSeat(resignersIn(buttons), seat)) return SPELLINGS[Action.Resign];
    const bomb = hasSeat(bombersIn(buttons), seat) ? Action.Bomb : 0;
    const use = hasSeat(usersIn(buttons), seat) ? Action.Use : 0;
    return SPELLINGS[headingIn(headingsOfStep(code), seat) + bomb + use];
  }).join(' ');
}

export function parseStep(text: string, seats: number): StepCode | undefined {
  const words = text.split(' ', seats + 1);
  if (words.length !== seats) return undefined;
  for (let seat = 0; seat < seats; seat++) actions[seat] = SPELLINGS.indexOf(words[seat]);
  if (!packActions(actions, seats, packed)) return undefined;
  return toStepCode(packed.headings, packed.buttons, seats);
}
