// Encodes a view as a stack of feature planes, one number a tile in each, for a neural network.

import { badOption, isIntegerIn, type Point } from '@games/kernel';
import { isPartyGame } from '../setup/setup.ts';
import { ENEMY_KINDS, POWER_UP_KINDS, TerrainCode } from '../setup/tables.ts';
import { headingOf } from '../state/headings.ts';
import type { BombermanPublicConfig, BombermanView, EnemyView, PlayerView } from '../types.ts';
import { checkConfig, playerIn } from './checks.ts';
import { countPartyPlanes, observeParty, partyPlanes } from './party/observe.ts';

/** The planes that every observation starts with, in order. Only a party game has more. */
export const OBSERVATION_PLANES: readonly string[] = Object.freeze([
  'wall',
  'block',
  'flame-ticks',
  'closing-ticks',
  'bomb-fuse-ticks',
  'bomb-range',
  'bomb-sliding',
  'power-up-bomb',
  'power-up-range',
  'power-up-speed',
  'power-up-kick',
  'enemy-drifter',
  'enemy-stalker',
  'enemy-tracker',
  'enemy-evader',
  'lives-self',
  'lives-next-1',
  'lives-next-2',
  'lives-next-3',
  'bombs-left',
  'range',
  'kick',
  'invulnerable-ticks',
  'move-ticks',
  'facing',
  'stride-ticks-left',
]);

export enum Plane {
  Wall,
  Block,
  FlameTicks,
  ClosingTicks,
  BombFuseTicks,
  BombRange,
  BombSliding,
  FirstPowerUp,
  FirstEnemy = FirstPowerUp + 4,
  FirstLives = FirstEnemy + 4,
  BombsLeft = FirstLives + 4,
  Range,
  Kick,
  InvulnerableTicks,
  MoveTicks,
  Facing,
  StrideTicksLeft,
}

/** The names of a game's planes, in order. */
export function observationPlanes(config: BombermanPublicConfig): string[] {
  checkConfig(config);
  const more = isPartyGame(config)
    ? partyPlanes(config.players, !!config.teams, !!config.boss)
    : [];
  return [...OBSERVATION_PLANES, ...more];
}

export type Observation = Float32Array | Float64Array | Int16Array | Int32Array | Uint8Array;

/** By name, since `instanceof` would refuse the arrays of another realm. */
const ARRAY_TYPES = ['Float32Array', 'Float64Array', 'Int16Array', 'Int32Array', 'Uint8Array'];
const LARGEST_BYTE = 255;

/**
 * Writes what a seat sees into `out`, at `offset + (plane * height + y) * width + x`. Every value
 * is a whole number, and stops at 255 in a `Uint8Array`. It allocates nothing.
 */
export function observe(view: BombermanView, seat: number, out: Observation, offset = 0): void {
  playerIn(view, seat);
  const area = view.width * view.height;
  const size = (OBSERVATION_PLANES.length + (view.floor ? countPartyPlanes(view) : 0)) * area;
  if (!isIntegerIn(offset, 0, Infinity)) throw badOption('offset', 'an integer from 0', offset);
  const type = out?.[Symbol.toStringTag];
  if (!ARRAY_TYPES.includes(type))
    throw badOption('out', `one of ${ARRAY_TYPES.join(', ')}`, type ?? out);
  if (out.length < offset + size) {
    throw badOption('out', `a typed array of at least ${offset + size} numbers`, out.length);
  }
  out.fill(0, offset, offset + size);
  observeTerrain(view, out, offset);
  observeThings(view, out, offset);
  observeMovers(view, seat, out, offset);
  if (view.floor) observeParty(view, seat, out, offset + OBSERVATION_PLANES.length * area);
}

function put(
  { width, height }: BombermanView,
  out: Observation,
  offset: number,
  plane: Plane,
  { x, y }: Point,
  value: number,
): void {
  const fitted = out.BYTES_PER_ELEMENT === 1 ? Math.min(value, LARGEST_BYTE) : value;
  out[offset + (plane * height + y) * width + x] = fitted;
}

function observeTerrain(
  { rows, width, height }: BombermanView,
  out: Observation,
  offset: number,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const terrain = rows[y].charCodeAt(x);
      if (terrain === TerrainCode.Floor || terrain === TerrainCode.Unseen) continue;
      const plane = terrain === TerrainCode.Wall ? Plane.Wall : Plane.Block;
      out[offset + (plane * height + y) * width + x] = 1;
    }
  }
}

function observeThings(view: BombermanView, out: Observation, offset: number): void {
  for (const flame of view.flames) put(view, out, offset, Plane.FlameTicks, flame, flame.ticks);
  for (const wall of view.closing) {
    put(view, out, offset, Plane.ClosingTicks, wall, wall.tick - view.tick);
  }
  for (const bomb of view.bombs) {
    put(view, out, offset, Plane.BombFuseTicks, bomb, bomb.fuseTicks);
    put(view, out, offset, Plane.BombRange, bomb, bomb.range);
    put(view, out, offset, Plane.BombSliding, bomb, headingOf(bomb.sliding));
  }
  for (const item of view.powerUps) {
    const plane = Plane.FirstPowerUp + POWER_UP_KINDS.indexOf(item.kind);
    if (plane < Plane.FirstEnemy) put(view, out, offset, plane, item, 1);
  }
}

function observeMovers(view: BombermanView, seat: number, out: Observation, offset: number): void {
  for (const enemy of view.enemies) {
    put(view, out, offset, Plane.FirstEnemy + ENEMY_KINDS.indexOf(enemy.kind), enemy, 1);
    observeStride(view, out, offset, enemy);
  }
  // The seat itself goes last, so that its own values stand where it shares a tile.
  for (let ahead = view.players.length - 1; ahead >= 0; ahead--) {
    const player = view.players[(seat + ahead) % view.players.length];
    if (player.lives === 0) continue;
    const livesPlane = Plane.FirstLives + ahead;
    if (livesPlane < Plane.BombsLeft) put(view, out, offset, livesPlane, player, player.lives);
    put(view, out, offset, Plane.BombsLeft, player, player.bombsLeft);
    put(view, out, offset, Plane.Range, player, player.range);
    put(view, out, offset, Plane.Kick, player, player.kick ? 1 : 0);
    put(view, out, offset, Plane.InvulnerableTicks, player, player.invulnerableTicks);
    observeStride(view, out, offset, player);
  }
}

function observeStride(
  view: BombermanView,
  out: Observation,
  offset: number,
  mover: EnemyView | PlayerView,
): void {
  put(view, out, offset, Plane.MoveTicks, mover, mover.moveTicks);
  put(view, out, offset, Plane.Facing, mover, headingOf(mover.facing));
  put(view, out, offset, Plane.StrideTicksLeft, mover, mover.strideTicksLeft);
}
