import { at, type Events } from './events.ts';
import {
  Flame,
  has,
  hasPowerUp,
  LONGEST_TIMER,
  Max,
  Owner,
  powerUpOn,
  Tile,
  ticksUntil,
  without,
} from './layout.ts';
import { kindOf, type Shape } from './names.ts';
import type { State } from './state.ts';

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
  state.flamesEnd = flame + Flame.Size;
  state.nextFlameOutTick = Math.min(state.nextFlameOutTick, tick + ticks);
  return flame;
}

/** Adds another blast to a flame, which then lasts `ticks` more. */
export function feedFlame(
  state: State,
  flame: number,
  seat: number,
  shape: Shape,
  ticks: number,
): void {
  const { data, tick } = state;
  // The parts that are over are dated anew, or a flame that is fed for ever would outlast 16 bits.
  for (let owner = 0; owner < Max.Seats; owner++) {
    const left = owner === seat ? ticks : ownerTicksOf(state, flame, owner);
    data[flame + Flame.OwnerEnds + owner] = tick + left;
  }
  data[flame + Flame.Owner] = Owner.Several;
  data[flame + Flame.Shape] |= shape;
  data[flame + Flame.End] = tick + ticks;
}

export function flameTicksOf({ data, tick }: State, flame: number): number {
  return ticksUntil(data[flame + Flame.End], tick);
}

export function ownerTicksOf(state: State, flame: number, seat: number): number {
  const { data, tick } = state;
  const owner = data[flame + Flame.Owner];
  if (owner !== Owner.Several) return owner === seat ? flameTicksOf(state, flame) : 0;
  return Math.max(ticksUntil(data[flame + Flame.OwnerEnds + seat], tick), 0);
}

/** The flames that are left close ranks, in the same order. */
export function putOutOldFlames(state: State, events: Events): void {
  const { data, flamesEnd } = state;
  let soonest = LONGEST_TIMER;
  let kept = state.setup.flamesStart;
  for (let flame = kept; flame < flamesEnd; flame += Flame.Size) {
    const ticks = flameTicksOf(state, flame);
    if (ticks <= 0) {
      putOut(state, data[flame + Flame.Cell], events);
      continue;
    }
    const fields = data[flame + Flame.Owner] === Owner.Several ? Flame.Size : Flame.OwnerEnds;
    for (let field = 0; field < fields; field++) data[kept + field] = data[flame + field];
    kept += Flame.Size;
    soonest = Math.min(soonest, ticks);
  }
  state.flamesEnd = kept;
  state.nextFlameOutTick = state.tick + soonest;
}

function putOut(state: State, cell: number, events: Events): void {
  const tile = state.tiles[cell];
  state.tiles[cell] = without(tile, Tile.Flame | Tile.Block);
  if (!has(tile, Tile.Block)) return;
  state.mapChanged = true;
  if (!hasPowerUp(tile)) return;
  events?.push({ type: 'power-up-appeared', ...at(state, cell), kind: kindOf(powerUpOn(tile)) });
}
