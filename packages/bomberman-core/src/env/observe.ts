// Writes the planes of `observe` straight from a state, with no view in between. A property test
// holds the result to what `observe` makes of the seat's view.

import { Plane } from '../bots/observe.ts';
import type { Setup } from '../setup/setup.ts';
import { kindOf } from '../setup/tables.ts';
import {
  Bomb,
  cellAt,
  Enemy,
  Flame,
  has,
  hasPowerUp,
  Mover,
  Player,
  playerAt,
  powerUpOn,
  Tile,
  ticksUntil,
} from '../state/layout.ts';
import { hasSeat } from '../state/seats.ts';
import { flameTicksOf, type State } from '../state/state.ts';
import type { ClosingWall } from '../types.ts';
import { writeClosing } from '../view/view.ts';
import { writePlayerStats, writeStride } from './observe-movers.ts';
import { PartyObserver } from './observe-party.ts';
import { Sight, UNSEEN } from './sight.ts';

const TILE_VALUES = 256;

/** By `Tile`, 1 unless it is bare floor. With tables, no branch hangs on a map's random blocks. */
const IS_SHOWN = Uint8Array.from({ length: TILE_VALUES }, (_, tile) =>
  Number(has(tile, Tile.Wall | Tile.Block) || hasPowerUp(tile)),
);

/** A block hides its power-up. */
function planeOf(tile: Tile, planes: readonly string[]): number {
  if (has(tile, Tile.Block)) return Plane.Block;
  const powerUp = hasPowerUp(tile) ? planes.indexOf(`power-up-${kindOf(powerUpOn(tile))}`) : -1;
  return has(tile, Tile.Wall) || powerUp < 0 ? Plane.Wall : powerUp;
}

export class Observer {
  readonly #area: number;
  readonly #size: number;
  /** By `Tile`, where the plane that shows it starts. */
  readonly #planeStarts: Int32Array;
  readonly #sight: Sight;
  readonly #party: PartyObserver | undefined;
  /** Scratch space. */
  readonly #closing: ClosingWall[] = [];

  constructor(setup: Setup, planes: readonly string[]) {
    this.#area = setup.width * setup.height;
    this.#size = planes.length * this.#area;
    this.#planeStarts = Int32Array.from(IS_SHOWN, (_, tile) => planeOf(tile, planes) * this.#area);
    this.#sight = new Sight(setup);
    this.#party = setup.isParty ? new PartyObserver(setup, planes, this.#sight) : undefined;
  }

  /** Overwrites the observation with the given index in `out`, which holds the seat's last one. */
  write(
    state: State,
    seat: number,
    out: Uint8ClampedArray,
    index: number,
    hasNewTiles: boolean,
  ): void {
    const area = this.#area;
    const start = index * this.#size;
    this.#sight.lookFrom(state, seat);
    if (hasNewTiles || this.#party) {
      out.fill(0, start, start + this.#size);
      this.#writeTiles(state, out, start);
    } else {
      // Walls, blocks and power-ups would take a third of a step's time, and they seldom change.
      out.fill(0, start + Plane.FlameTicks * area, start + Plane.FirstPowerUp * area);
      out.fill(0, start + Plane.FirstEnemy * area, start + this.#size);
    }
    this.#writeDangers(state, out, start);
    this.#writeMovers(state, seat, out, start);
    this.#party?.write(state, seat, out, start);
  }

  #writeTiles({ tiles, setup }: State, out: Uint8ClampedArray, start: number): void {
    const planeStarts = this.#planeStarts;
    const { left, top, right, bottom } = this.#sight;
    for (let y = top; y <= bottom; y++) {
      let at = start + y * setup.width + left;
      const last = cellAt(setup, right, y);
      for (let cell = cellAt(setup, left, y); cell <= last; cell++, at++)
        out[at + planeStarts[tiles[cell]]] = IS_SHOWN[tiles[cell]];
    }
  }

  #writeDangers(state: State, out: Uint8ClampedArray, start: number): void {
    const { data, setup, tick } = state;
    const area = this.#area;
    const sight = this.#sight;
    for (let flame = setup.flamesStart; flame < state.flamesEnd; flame += setup.flameSize) {
      const tile = sight.tileOf(data[flame + Flame.Cell]);
      if (tile !== UNSEEN) out[start + Plane.FlameTicks * area + tile] = flameTicksOf(state, flame);
    }
    for (let index = writeClosing(this.#closing, state) - 1; index >= 0; index--) {
      const wall = this.#closing[index];
      const tile = sight.tileAt(wall.x, wall.y);
      if (tile !== UNSEEN) out[start + Plane.ClosingTicks * area + tile] = wall.tick - tick;
    }
    for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
      const tile = sight.tileOf(data[bomb + Bomb.Cell]);
      if (tile === UNSEEN) continue;
      out[start + Plane.BombFuseTicks * area + tile] = ticksUntil(data[bomb + Bomb.Due], tick);
      out[start + Plane.BombRange * area + tile] = data[bomb + Bomb.Range];
      out[start + Plane.BombSliding * area + tile] = data[bomb + Bomb.Sliding];
    }
  }

  #writeMovers(state: State, seat: number, out: Uint8ClampedArray, start: number): void {
    const { data, setup } = state;
    const area = this.#area;
    for (let enemy = setup.enemiesStart; enemy < state.enemiesEnd; enemy += Enemy.Size) {
      const tile = this.#sight.tileOf(data[enemy + Mover.Cell]);
      if (tile === UNSEEN) continue;
      out[start + (Plane.FirstEnemy + data[enemy + Enemy.Kind]) * area + tile] = 1;
      writeStride(state, enemy, out, start + Plane.MoveTicks * area + tile, area);
    }
    // The seat itself goes last, so that its own values stand where it shares a tile.
    for (let ahead = setup.seatCount - 1; ahead >= 0; ahead--) {
      const other = (seat + ahead) % setup.seatCount;
      const player = playerAt(other);
      const tile = this.#sight.tileOf(data[player + Mover.Cell]);
      if (tile === UNSEEN || !hasSeat(state.aliveSeats, other)) continue;
      if (Plane.FirstLives + ahead < Plane.BombsLeft)
        out[start + (Plane.FirstLives + ahead) * area + tile] = data[player + Player.Lives];
      writePlayerStats(state, other, out, start + Plane.BombsLeft * area + tile, area);
    }
  }
}
