// An action is what one seat does in a tick: a heading, plus `Action.Bomb`. A tick's actions are
// packed into one integer, which is also how a recorded game stores them.

import { findUnknownKey, isRecord, mustBe } from '@games/kernel';
import { DIRECTIONS, Heading, headingOf } from './names.ts';
import { hasSeat } from './seats.ts';

export enum Action {
  Idle = 0,
  Bomb = 5,
  Count = 10,
}

enum Packed {
  /** The lowest bits are the set of seats that drop a bomb. */
  Bombers = 0b1111,
  FirstHeading = 4,
  HeadingBits = 3,
  Heading = 0b111,
}

export function isAction(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= 0 && value < Action.Count;
}

export function packAction(action: number, seat: number): number {
  // 1 from `Action.Bomb` up, else 0. A comparison would be a branch that no processor can predict.
  const bombs = (action + 8 - Action.Bomb) >> 3;
  const heading = action - bombs * Action.Bomb;
  return (bombs << seat) | (heading << (Packed.FirstHeading + seat * Packed.HeadingBits));
}

export function headingIn(actions: number, seat: number): Heading {
  return (actions >> (Packed.FirstHeading + seat * Packed.HeadingBits)) & Packed.Heading;
}

export function bombersIn(actions: number): number {
  return actions & Packed.Bombers;
}

export function withoutBombs(actions: number): number {
  return actions & ~Packed.Bombers;
}

const INPUT_KEYS = ['move', 'bomb'];

/** The action that an input stands for, or else what is wrong with it. */
export function readInput(input: unknown): number | string {
  if (input === undefined || input === null) return Action.Idle;
  if (!isRecord(input)) return mustBe('the input', 'an object such as { move, bomb }', input);
  for (const key in input) {
    if (key !== 'move' && key !== 'bomb')
      return `${findUnknownKey('the input', input, INPUT_KEYS)}`;
  }
  const { move, bomb } = input;
  const heading = headingOf(move);
  if (heading === Heading.None && move !== undefined && move !== null) {
    return mustBe('move', `one of ${DIRECTIONS.join(', ')}`, move);
  }
  if (bomb !== undefined && typeof bomb !== 'boolean') return mustBe('bomb', 'true or false', bomb);
  return bomb ? heading + Action.Bomb : heading;
}

/** The packed actions that a tick's inputs stand for, or else what is wrong with them. */
export function readInputs(inputs: unknown, seats: number): number | string {
  if (!Array.isArray(inputs) || inputs.length > seats) {
    return mustBe('inputs', `a list with at most one input for each seat (${seats})`, inputs);
  }
  let actions = 0;
  for (let seat = 0; seat < inputs.length; seat++) {
    const action = readInput(inputs[seat]);
    if (typeof action === 'string') return `seat ${seat}: ${action}`;
    actions |= packAction(action, seat);
  }
  return actions;
}

/** By action, as a replay spells it. */
const SPELLINGS = ['-', 'U', 'D', 'L', 'R', 'b', 'Ub', 'Db', 'Lb', 'Rb'];

export function formatActions(actions: number, seats: number): string {
  const spell = (_: unknown, seat: number): string =>
    SPELLINGS[headingIn(actions, seat) + (hasSeat(bombersIn(actions), seat) ? Action.Bomb : 0)];
  return Array.from({ length: seats }, spell).join(' ');
}

export function parseActions(text: string, seats: number): number | undefined {
  const words = text.split(' ', seats + 1);
  if (words.length !== seats) return undefined;
  let actions = 0;
  for (let seat = 0; seat < seats; seat++) {
    const action = SPELLINGS.indexOf(words[seat]);
    if (action < 0) return undefined;
    actions |= packAction(action, seat);
  }
  return actions;
}
