import type { BombermanView, MoverView, Point, Rules } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/pixel-art.ts';
import { TILE } from '../art/palette.ts';
import type { WorldId } from '../art/worlds/index.ts';

export interface Look {
  world: WorldId;
  /** Turns off shaking, blinking and flying debris. */
  reducedMotion: boolean;
  /** Marks the tiles that are about to burn. */
  showDanger: boolean;
}

/** Puts a picture on the board, over all that came before. Coordinates are pixels of art. */
export type Brush = (art: PixelArt, left: number, top: number, opacity?: number) => void;

export type Mover = Pick<MoverView, 'x' | 'y' | 'dx' | 'dy'>;

/** One instant of a game, which may lie between two ticks. */
export interface Frame {
  readonly view: BombermanView;
  readonly rules: Rules;
  readonly look: Look;
  /** The game's own time, in milliseconds. */
  readonly now: number;
  /** The game's time, in milliseconds, until the view's count of `ticks` runs out. */
  msLeft(ticks: number): number;
  /** How long `ticks` take, in milliseconds. */
  duration(ticks: number): number;
  /** Where a player, an enemy or a bomb is, in tiles. */
  locate(mover: Mover): Point;
}

/** Puts a picture with its middle over the middle of a tile, and its foot `lift` above the tile's. */
export function stand(brush: Brush, art: PixelArt, at: Point, lift = 0, opacity = 1): void {
  const width = art.rows[0]?.length ?? 0;
  const left = at.x * TILE + (TILE - width) / 2;
  brush(art, left, (at.y + 1) * TILE - art.rows.length - lift, opacity);
}

/** True for the first half of each period. */
export function blink(now: number, periodMs: number): boolean {
  return now % periodMs < periodMs / 2;
}

/** The height of a jump, from 0 up to 1 and back, as `progress` runs from 0 to 1. */
export function arc(progress: number): number {
  return Math.max(0, 4 * progress * (1 - progress));
}

/** A number from 0 to 1 that looks random, but is always the same for a tile. */
export function scatter(x: number, y: number, salt = 0): number {
  const mixed = Math.imul(x * 73_856_093 + y * 19_349_663 + salt * 83_492_791 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
