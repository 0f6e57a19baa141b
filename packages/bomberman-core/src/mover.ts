// How players and enemies walk.

import { isWalkable, Mover } from './layout.ts';
import { Heading, opposite } from './names.ts';
import type { State } from './state.ts';

export function placeMover({ data }: State, mover: number, cell: number, moveTicks: number): void {
  data[mover + Mover.Cell] = cell;
  data[mover + Mover.LastCell] = cell;
  data[mover + Mover.Facing] = Heading.Down;
  data[mover + Mover.Offset] = 0;
  data[mover + Mover.Stride] = 0;
  data[mover + Mover.MoveTicks] = moveTicks;
}

export function cellAhead({ data, setup }: State, mover: number): number {
  return data[mover + Mover.Cell] + setup.steps[data[mover + Mover.Facing]];
}

/** Turns a mover that is at its tile's centre, and sets off unless the way is barred. */
export function setOff(state: State, mover: number, heading: Heading): boolean {
  const { data, tiles, setup } = state;
  data[mover + Mover.Facing] = heading;
  if (!isWalkable(tiles[data[mover + Mover.Cell] + setup.steps[heading]])) return false;
  data[mover + Mover.Stride] = data[mover + Mover.MoveTicks];
  spendTick(state, mover);
  return true;
}

/** Goes on with a move under way. Of all headings, only the opposite one changes it. */
export function walkOn(state: State, mover: number, heading: Heading): void {
  const { data, tiles } = state;
  if (heading === opposite(data[mover + Mover.Facing])) turnBack(state, mover);
  const isLeaving = data[mover + Mover.Offset] > 0;
  if (isLeaving && !isWalkable(tiles[cellAhead(state, mover)])) turnBack(state, mover);
  spendTick(state, mover);
}

function turnBack({ data }: State, mover: number): void {
  data[mover + Mover.Facing] = opposite(data[mover + Mover.Facing]);
  data[mover + Mover.Offset] = 0 - data[mover + Mover.Offset];
}

function spendTick(state: State, mover: number): void {
  const { data } = state;
  const offset = data[mover + Mover.Offset] + 1;
  const stride = data[mover + Mover.Stride];
  const isHalfWay = 2 * offset >= stride;
  if (isHalfWay) data[mover + Mover.Cell] = cellAhead(state, mover);
  data[mover + Mover.Offset] = isHalfWay ? offset - stride : offset;
}

/** The ticks that the move under way takes in all: 0 at a tile's centre. */
export function strideOf({ data }: State, mover: number): number {
  return data[mover + Mover.Offset] === 0 ? 0 : data[mover + Mover.Stride];
}
