import { at, type Events } from './events.ts';
import { Flame, has, Max, powerUpOn, Tile, without } from './layout.ts';
import { kindOf, PowerUp } from './names.ts';
import type { State } from './state.ts';

/** Lights a tile that has no flame. Its shape and times are left for the caller to fill in. */
export function addFlame(state: State, cell: number): number {
  const { data, tiles, flamesEnd: flame } = state;
  data[flame + Flame.Cell] = cell;
  data[flame + Flame.Shape] = 0;
  for (let seat = 0; seat < Max.Seats; seat++) data[flame + Flame.OwnerTicks + seat] = 0;
  tiles[cell] |= Tile.Flame;
  state.flamesEnd += Flame.Size;
  return flame;
}

/** Takes a tick off every flame. Those that are left close ranks, in the same order. */
export function burnDownFlames(state: State, events: Events): void {
  const { data, flamesEnd } = state;
  let kept = state.setup.flamesStart;
  for (let flame = kept; flame < flamesEnd; flame += Flame.Size) {
    const ticks = data[flame + Flame.Ticks] - 1;
    if (ticks === 0) {
      putOut(state, data[flame + Flame.Cell], events);
      continue;
    }
    data[kept + Flame.Cell] = data[flame + Flame.Cell];
    data[kept + Flame.Shape] = data[flame + Flame.Shape];
    data[kept + Flame.Ticks] = ticks;
    for (let field: number = Flame.OwnerTicks; field < Flame.Size; field++) {
      data[kept + field] = Math.max(data[flame + field] - 1, 0);
    }
    kept += Flame.Size;
  }
  state.flamesEnd = kept;
}

function putOut(state: State, cell: number, events: Events): void {
  const tile = state.tiles[cell];
  state.tiles[cell] = without(tile, Tile.Flame | Tile.Block);
  if (!has(tile, Tile.Block)) return;
  state.mapChanged = true;
  if (powerUpOn(tile) === PowerUp.None) return;
  events?.push({ type: 'power-up-appeared', ...at(state, cell), kind: kindOf(powerUpOn(tile)) });
}
