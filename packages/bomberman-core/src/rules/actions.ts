// An action is what one seat does in a tick: a heading, plus `Action.Bomb` and `Action.Use`; or
// `Action.Resign`. All seats' actions for a tick are packed into two words: `headings`, with a few
// bits for each seat, and `buttons`, with a bit mask of seats for each of bomb, use and resign.

import type { StepCode } from '@games/kernel';
import { Heading } from '../state/headings.ts';
import { assertFits, Max, Packed } from '../state/layout.ts';

export enum Action {
  Idle = 0,
  Bomb = 5,
  Use = 10,
  /** It is also how many other actions there are. */
  Resign = 20,
  Count = Resign,
}

// A heading fits its bits, each word fits a small integer, and a short step fits one word.
assertFits(Heading.Right, Packed.Heading);
assertFits(Max.Seats * Packed.HeadingBits, 31);
assertFits(Packed.FirstResigner + Max.Seats, 31);
assertFits(Packed.FirstHeading + Max.UsualSeats * Packed.HeadingBits, 32);

/** Whether a value is a valid action other than `Action.Resign`. */
export function isPlayAction(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= 0 && value < Action.Count;
}

export interface PackedActions {
  headings: number;
  buttons: number;
}

/** Packs the actions of the first `seats` seats into `packed`, unless one is not an action. */
export function packActions(
  actions: ArrayLike<number>,
  seats: number,
  packed: PackedActions,
): boolean {
  let headings = 0;
  let buttons = 0;
  for (let seat = 0; seat < seats; seat++) {
    const action = actions[seat];
    if (
      typeof action !== 'number' ||
      (action | 0) !== action ||
      action < 0 ||
      action > Action.Resign
    )
      return false;
    // The three bits of the action ÷ 5 are bomb, use and resign. 13 ÷ 64 is near enough to a fifth,
    // and quicker than a division, or than tests that no processor can predict.
    const pressed = (action * 13) >> 6;
    headings |= (action - pressed * Action.Bomb) << (seat * Packed.HeadingBits);
    buttons |= (Math.imul(pressed, Packed.Spread) & Packed.FirstSeatButtons) << seat;
  }
  packed.headings = headings;
  packed.buttons = buttons;
  return true;
}

export function headingIn(headings: number, seat: number): Heading {
  return (headings >> Math.imul(seat, Packed.HeadingBits)) & Packed.Heading;
}

export function withHeading(headings: number, seat: number, heading: Heading): number {
  return headings ^ ((headingIn(headings, seat) ^ heading) << (seat * Packed.HeadingBits));
}

export function bombersIn(buttons: number): number {
  return buttons & Packed.Seats;
}

export function usersIn(buttons: number): number {
  return (buttons >> Packed.FirstUser) & Packed.Seats;
}

export function withoutUsers(buttons: number): number {
  return buttons & ~(Packed.Seats << Packed.FirstUser);
}

export function resignersIn(buttons: number): number {
  return buttons >> Packed.FirstResigner;
}

// A recorded game stores a tick as one word, or as both if it has more than the usual seats.

export function stepWordsFor(seats: number): number {
  return seats > Max.UsualSeats ? 2 : 1;
}

export function toStepCode(headings: number, buttons: number, seats: number): StepCode {
  return seats > Max.UsualSeats ? [headings, buttons] : buttons | (headings << Packed.FirstHeading);
}

export function headingsOfStep(code: StepCode): number {
  return typeof code === 'number' ? code >>> Packed.FirstHeading : code[0];
}

export function buttonsOfStep(code: StepCode): number {
  return typeof code === 'number' ? code & ((1 << Packed.FirstHeading) - 1) : code[1];
}
