// Commands: their validation, their encoding as an action, and their text in a replay.
// An action is one integer: x + 4096 × y + 4096² × verb.

import { isIntegerIn, isRecord, mustBe } from '@games/kernel';
import type { MinesweeperCommand } from '../types.ts';

export enum Verb {
  Reveal = 0,
  CycleMark = 1,
  Chord = 2,
  SetFlag = 3,
  SetQuestion = 4,
  ClearMark = 5,
}

enum Bits {
  YShift = 12,
  VerbShift = 24,
  /** All of a coordinate's bits. As a coordinate, it is past the edge of the largest board. */
  Coordinate = 0xfff,
}

const NOT_AN_ACTION = -1;

export const xOf = (action: number): number => action & Bits.Coordinate;
export const yOf = (action: number): number => (action >> Bits.YShift) & Bits.Coordinate;
export const verbOf = (action: number): Verb => action >> Bits.VerbShift;

export function makeAction(verb: Verb, x: number, y: number): number {
  return (verb << Bits.VerbShift) | (keepInRange(y) << Bits.YShift) | keepInRange(x);
}

function keepInRange(coordinate: number): number {
  return coordinate >= 0 && coordinate < Bits.Coordinate ? coordinate : Bits.Coordinate;
}

export function isAction(value: unknown): value is number {
  return isIntegerIn(value, 0, ((Verb.ClearMark + 1) << Bits.VerbShift) - 1);
}

/** Encodes a command for `Sim.advance`, which refuses whatever `game.command` would refuse. */
export function toAction(command: MinesweeperCommand): number {
  if (findFault(command)) return NOT_AN_ACTION;
  return makeAction(verbFor(command), command.x, command.y);
}

function verbFor({ type, to }: MinesweeperCommand): Verb {
  if (type === 'reveal') return Verb.Reveal;
  if (type === 'chord') return Verb.Chord;
  if (to === 'flag') return Verb.SetFlag;
  if (to === 'question') return Verb.SetQuestion;
  return to === 'none' ? Verb.ClearMark : Verb.CycleMark;
}

/** Says what is wrong with a command's shape, if anything. It does not check the board's bounds. */
export function findFault(command: unknown): string | undefined {
  if (!isRecord(command)) return mustBe('a command', 'an object', command);
  const { type, x, y, to, at } = command;
  if (type !== 'reveal' && type !== 'flag' && type !== 'chord') {
    return mustBe('type', 'one of reveal, flag, chord', type);
  }
  if (!Number.isInteger(x)) return mustBe('x', 'an integer', x);
  if (!Number.isInteger(y)) return mustBe('y', 'an integer', y);
  if (to !== undefined && type !== 'flag') return mustBe('to', `left out of a ${type}`, to);
  if (to !== undefined && to !== 'flag' && to !== 'question' && to !== 'none') {
    return mustBe('to', 'one of flag, question, none', to);
  }
  if (at !== undefined && !isIntegerIn(at, 0, Number.MAX_SAFE_INTEGER)) {
    return mustBe('at', 'a whole number of milliseconds, 0 or more', at);
  }
  return undefined;
}

/** A replay's letter for each verb. */
const LETTERS = 'rfcF?#';
const ACTION_PATTERN = /^([rfcF?#])(\d{1,4}),(\d{1,4})$/;

export function formatAction(action: number): string {
  return `${LETTERS[verbOf(action)]}${xOf(action)},${yOf(action)}`;
}

export function parseAction(text: string): number | undefined {
  const parts = ACTION_PATTERN.exec(text);
  if (!parts) return undefined;
  return makeAction(LETTERS.indexOf(parts[1]), Number(parts[2]), Number(parts[3]));
}
