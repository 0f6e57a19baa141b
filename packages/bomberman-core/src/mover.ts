// How players and enemies walk.

import { isWalkable, Mover, oneIfWalkable } from './layout.ts';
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

/**
 * Turns a mover that is at its tile's centre, and spends the first tick of a move unless the way is
 * barred. Whether it turns and goes are numbers, 1 or 0: as branches they would be guessed wrong
 * half the time, which costs a tenth of the engine's speed.
 */
export function setOff(state: State, mover: number, heading: Heading): void {
  const { data, tiles } = state;
  const cell = data[mover + Mover.Cell];
  const stride = data[mover + Mover.MoveTicks];
  const step = state.setup.steps[heading];
  const turns = (Heading.None - heading) >>> 31;
  const goes = turns & oneIfWalkable(tiles[cell + step]);
  data[mover + Mover.Facing] = heading + (1 - turns) * data[mover + Mover.Facing];
  const isHalfWay = stride <= 2;
  if (isHalfWay) data[mover + Mover.Cell] = cell + Math.imul(goes, step);
  if (stride === 1) return;
  data[mover + Mover.Stride] = stride;
  data[mover + Mover.Offset] = isHalfWay ? 0 - goes : goes;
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
