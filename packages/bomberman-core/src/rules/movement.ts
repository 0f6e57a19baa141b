// How players, enemies and bosses, together called movers, go from one tile's centre to the next.
// `obstacles` are the tile flags that stop the mover.

import { Heading, opposite } from '../state/headings.ts';
import { isWalkable, Mover, type Tile, walkableBit } from '../state/layout.ts';
import type { State } from '../state/state.ts';

/** The record must be all zeros, as it is in an empty state. */
export function placeMover({ data }: State, mover: number, cell: number, moveTicks: number): void {
  data[mover + Mover.Cell] = cell;
  data[mover + Mover.Facing] = Heading.Down;
  data[mover + Mover.MoveTicks] = moveTicks;
}

export function cellAhead({ data, setup }: State, mover: number): number {
  return data[mover + Mover.Cell] + setup.cellSteps[data[mover + Mover.Facing]];
}

/**
 * Turns a mover that is at its tile's centre, and spends the first tick of a move unless the way is
 * blocked. `turns` and `goes` are 1 or 0, not booleans: as branches they would be mispredicted
 * half the time, which costs a tenth of the engine's speed. Returns the cell that it is then on.
 */
export function startMove(
  state: State,
  mover: number,
  heading: Heading,
  stride: number,
  obstacles: Tile,
): number {
  const { data, tiles } = state;
  const from = data[mover + Mover.Cell];
  const step = state.setup.cellSteps[heading];
  const turns = (Heading.None - heading) >>> 31;
  const goes = turns & walkableBit(tiles[from + step] & obstacles);
  const isHalfWay = stride <= 2;
  const cell = isHalfWay ? from + Math.imul(goes, step) : from;
  data[mover + Mover.Facing] = heading | Math.imul(1 - turns, data[mover + Mover.Facing]);
  data[mover + Mover.LastCell] = from;
  data[mover + Mover.Cell] = cell;
  if (stride > 1) {
    data[mover + Mover.Stride] = stride;
    data[mover + Mover.Offset] = isHalfWay ? 0 - goes : goes;
  }
  return cell;
}

/** In the middle of a move, only the opposite heading changes where a mover goes. */
export function headingTaken(facing: Heading, wanted: Heading): Heading {
  return wanted === opposite(facing) ? wanted : facing;
}

/** A mover that is coming in to its tile's centre (`offset` below 0) is never blocked. */
export function isBlocked(offset: number, ahead: Tile): boolean {
  return offset >= 0 && !isWalkable(ahead);
}

/** Spends a tick of a move that is under way. A blocked mover turns back. */
export function continueMove(state: State, mover: number, obstacles: Tile): void {
  const { data, tiles } = state;
  data[mover + Mover.LastCell] = data[mover + Mover.Cell];
  if (data[mover + Mover.Offset] < 0) {
    // Nothing stops one that is coming in to its tile's centre.
    data[mover + Mover.Offset]++;
    return;
  }
  if (isBlocked(data[mover + Mover.Offset], tiles[cellAhead(state, mover)] & obstacles))
    turnBack(state, mover);
  const offset = data[mover + Mover.Offset] + 1;
  const stride = data[mover + Mover.Stride];
  const isHalfWay = 2 * offset >= stride;
  if (isHalfWay) data[mover + Mover.Cell] = cellAhead(state, mover);
  data[mover + Mover.Offset] = isHalfWay ? offset - stride : offset;
}

export function turnBack({ data }: State, mover: number): void {
  data[mover + Mover.Facing] = opposite(data[mover + Mover.Facing]);
  data[mover + Mover.Offset] = 0 - data[mover + Mover.Offset];
}
