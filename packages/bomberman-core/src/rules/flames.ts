// Starts, extends and expires flames. A flame remembers whose blasts made it, for the score.

import { kindOf } from '../setup/tables.ts';
import {
  Flame,
  has,
  hasPowerUp,
  LONGEST_TIMER,
  Owner,
  powerUpOn,
  type Shape,
  Tile,
  without,
} from '../state/layout.ts';
import { flameTicksOf, ownerTicksOf, type State } from '../state/state.ts';
import { type Events, eventAt } from './events.ts';

/** Lights a tile that has no flame. */
export function addFlame(
  state: State,
  cell: number,
  seat: number,
  shape: Shape,
  ticks: number,
): number {
  const { data, tiles, tick, flamesEnd: flame } = state;
  data[flame + Flame.Cell] = cell;
  data[flame + Flame.Shape] = shape;
  data[flame + Flame.End] = tick + ticks;
  data[flame + Flame.Owner] = seat;
  tiles[cell] |= Tile.Flame;
  state.flamesEnd = flame + state.setup.flameSize;
  state.nextFlameOutTick = Math.min(state.nextFlameOutTick, tick + ticks);
  return flame;
}

/** Adds another blast to a flame, which then lasts `ticks` more. */
export function extendFlame(
  state: State,
  flame: number,
  seat: number,
  shape: Shape,
  ticks: number,
): void {
  const { data, tick } = state;
  if (state.setup.isParty) state.work += state.setup.ownerCount;
  // Reset expired owners' deadlines to now, so the 16-bit value cannot wrap on a long-lived flame.
  for (let owner = 0; owner < state.setup.ownerCount; owner++) {
    const left = owner === seat ? ticks : ownerTicksOf(state, flame, owner);
    data[flame + Flame.OwnerEnds + owner] = tick + left;
  }
  data[flame + Flame.Owner] = Owner.Several;
  data[flame + Flame.Shape] |= shape;
  data[flame + Flame.End] = tick + ticks;
}

/** Removes the flames whose time is up, and moves the others down in the same order. */
export function expireFlames(state: State, events: Events): void {
  const { data, tiles, flamesEnd } = state;
  const { flameSize } = state.setup;
  let soonest = LONGEST_TIMER;
  let kept = state.setup.flamesStart;
  for (let flame = kept; flame < flamesEnd; flame += flameSize) {
    const ticks = flameTicksOf(state, flame);
    if (ticks <= 0) {
      const cell = data[flame + Flame.Cell];
      const tile = tiles[cell];
      tiles[cell] = without(tile, Tile.Flame | Tile.Block);
      if (has(tile, Tile.Block)) state.mapChanged = true;
      // Only a burning block can hide a power-up: flames destroy those that lie open.
      if (hasPowerUp(tile)) {
        events?.push({
          type: 'power-up-appeared',
          ...eventAt(state, cell),
          kind: kindOf(powerUpOn(tile)),
        });
      }
      continue;
    }
    const fields = data[flame + Flame.Owner] === Owner.Several ? flameSize : Flame.OwnerEnds;
    for (let field = 0; field < fields; field++) data[kept + field] = data[flame + field];
    kept += flameSize;
    soonest = Math.min(soonest, ticks);
  }
  state.flamesEnd = kept;
  state.nextFlameOutTick = state.tick + soonest;
}
