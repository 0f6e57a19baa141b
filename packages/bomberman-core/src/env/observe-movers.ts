// Runs of planes that both the usual planes and a party game's have. `at` is the index of the mover's
// tile in the first plane of the run, and `area` is the size of a plane.

import { Mover, Player, playerAt } from '../state/layout.ts';
import { hasSeat } from '../state/seats.ts';
import { invulnerableTicksOf, type State, strideOf } from '../state/state.ts';

/** From `bombs-left` to `stride-ticks-left`. */
export function writePlayerStats(
  state: State,
  seat: number,
  out: Uint8ClampedArray,
  at: number,
  area: number,
): void {
  const player = playerAt(seat);
  out[at] = state.data[player + Player.BombsLeft];
  out[at + area] = state.data[player + Player.Range];
  out[at + 2 * area] = Number(hasSeat(state.seatsWithKick, seat));
  out[at + 3 * area] = invulnerableTicksOf(state, seat);
  writeStride(state, player, out, at + 4 * area, area);
}

/** `move-ticks`, `facing` and `stride-ticks-left`. */
export function writeStride(
  state: State,
  mover: number,
  out: Uint8ClampedArray,
  at: number,
  area: number,
): void {
  out[at] = state.data[mover + Mover.MoveTicks];
  out[at + area] = state.data[mover + Mover.Facing];
  out[at + 2 * area] = strideTicksLeftOf(state, mover);
}

export function strideTicksLeftOf(state: State, mover: number): number {
  const offset = state.data[mover + Mover.Offset];
  return (offset > 0 ? strideOf(state, mover) : 0) - offset;
}
