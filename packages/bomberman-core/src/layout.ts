// Where everything lies in a state's memory. No other file knows an offset or a mask.

// biome-ignore-all lint/style/useLiteralEnumMembers: each list starts where the last one ends.

import type { PowerUp } from './names.ts';

export enum Max {
  Seats = 4,
  Bombs = 8,
  Range = 10,
}

// Players, bombs, enemies and flames are records of 16-bit fields in `state.data`. A record is
// known by its offset: `data[player + Player.Lives]`.

/** The first fields of a player and of an enemy. */
export enum Mover {
  Cell,
  Facing,
  /** Ticks from its tile's centre along `Facing`: above 0 when leaving, below 0 when arriving. */
  Offset,
  /** The ticks that the move under way takes in all. */
  Stride,
  MoveTicks,
  /** Where it stood before this tick's move. */
  LastCell,
  Size,
}

export enum Player {
  Lives = Mover.Size,
  Bombs,
  BombsLeft,
  Range,
  Size,
}

export enum Enemy {
  Id = Mover.Size,
  Species,
  Size,
}

export enum Bomb {
  Cell,
  /** `Heading.None` while it lies still. */
  Sliding,
  /** As for a mover, but it grows by two a tick. */
  Offset,
  Id,
  Owner,
  Range,
  Due,
  Size,
}

export enum Flame {
  Cell,
  Shape,
  End,
  /** The seat that lit it, or `Owner.Several` once a second blast has fed it. */
  Owner,
  /** Only for `Owner.Several`: for each seat, when its part in the flame is over. */
  OwnerEnds,
  Size = OwnerEnds + Max.Seats,
}

export enum Owner {
  Several = -1,
}

/**
 * A `Due` or an `End` is a tick, so that nothing need count down. Only its low 16 bits are kept,
 * which is enough since no timer is longer than this.
 */
export const LONGEST_TIMER = 30_000;

export function ticksUntil(deadline: number, tick: number): number {
  return ((deadline - tick) << 16) >> 16;
}

/** Where each list starts. The players come first, and the flames follow the enemies. */
export enum Start {
  Bombs = Max.Seats * Player.Size,
  Enemies = Bombs + Max.Seats * Max.Bombs * Bomb.Size,
}

export function playerAt(seat: number): number {
  return seat * Player.Size;
}

/** What needs 32 bits is in `state.words`: three random streams, then two lists by seat. */
export enum Word {
  DropStream = 0,
  EnemyStream = 4,
  TieStream = 8,
  Scores = 12,
  /** The tick from which the player can be hurt again. */
  VulnerableFrom = Scores + Max.Seats,
  Count = VulnerableFrom + Max.Seats,
}

/** A tile is a byte of `state.tiles`: these flags, and a power-up, open or under a block. */
export enum Tile {
  Floor = 0,
  Wall = 1,
  Block = 2,
  Bomb = 4,
  Flame = 8,
}

enum TileBits {
  Flags = 0b1111,
  PowerUpShift = 4,
}

export function has(tile: Tile, flag: Tile): boolean {
  return (tile & flag) !== 0;
}

export function without(tile: Tile, flags: Tile): Tile {
  return tile & ~flags;
}

export function isWalkable(tile: Tile): boolean {
  return (tile & (Tile.Wall | Tile.Block | Tile.Bomb)) === 0;
}

/** `isWalkable` as 1 or 0, worked out with no branch. */
export function oneIfWalkable(tile: Tile): number {
  return ((tile & (Tile.Wall | Tile.Block | Tile.Bomb)) - 1) >>> 31;
}

export function stopsBlast(tile: Tile): boolean {
  return (tile & (Tile.Wall | Tile.Block)) !== 0;
}

/** `Tile.Wall`, `Tile.Block` or `Tile.Floor`. */
export function groundOf(tile: Tile): Tile {
  return tile & (Tile.Wall | Tile.Block);
}

export function hasPowerUp(tile: Tile): boolean {
  return tile > TileBits.Flags;
}

export function powerUpOn(tile: Tile): PowerUp {
  return tile >> TileBits.PowerUpShift;
}

export function withPowerUp(tile: Tile, powerUp: PowerUp): Tile {
  return (tile & TileBits.Flags) | (powerUp << TileBits.PowerUpShift);
}

// A cell is an index into `state.tiles`. A row of wall lies above and below the map, and one wall
// between each row and the next, so no rule has to look out for the edge.

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function cellCount({ width, height }: Grid): number {
  return (width + 1) * (height + 2);
}

export function cellAt({ width }: Grid, x: number, y: number): number {
  return (y + 1) * (width + 1) + x;
}

export function columnOf({ width }: Grid, cell: number): number {
  return cell % (width + 1);
}

export function rowOf({ width }: Grid, cell: number): number {
  return ((cell / (width + 1)) | 0) - 1;
}
