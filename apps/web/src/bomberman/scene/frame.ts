// What the functions that paint a part of the board are given, and the helpers that they share.

import type { BombermanView, MoverView, Point, Rules } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { TILE } from '../art/palette.ts';
import type { WorldId } from '../art/worlds/index.ts';

export interface SceneOptions {
  world: WorldId;
  /** Turns off shaking, blinking and flying debris. */
  reducedMotion: boolean;
  /** Marks the tiles that are about to burn. */
  showDanger: boolean;
  /** Seats whose players are pointed out as the game starts. */
  pointAt?: readonly number[];
}

/** Draws a picture over all those drawn before it. Coordinates are pixels of art. */
export type DrawSprite = (art: PixelArt, left: number, top: number, opacity?: number) => void;

export type Mover = Pick<MoverView, 'x' | 'y' | 'dx' | 'dy'>;

/** Where each mover is at one tick, by names such as `player 0`. It outlives a reused view. */
export type Positions = ReadonlyMap<string, Point>;

/** A thrown bomb's way through the air. `to` lies beyond the edge if the throw wraps round the map. */
export interface Flight {
  readonly from: Point;
  readonly to: Point;
  /** The game's time, in milliseconds. */
  readonly start: number;
}

/** One instant of a game, which may lie between two ticks. */
export interface Frame {
  readonly view: BombermanView;
  readonly rules: Rules;
  readonly options: SceneOptions;
  /** The game's own time, in milliseconds. */
  readonly now: number;
  /** The game's time when the boss was last hit. */
  readonly bossHitAt: number;
  /** The last throw of each bomb, by its id. */
  readonly flights: ReadonlyMap<number, Flight>;
  /** The game's time, in milliseconds, until the view's count of `ticks` runs out. */
  msLeft(ticks: number): number;
  /** How long `ticks` take, in milliseconds. */
  duration(ticks: number): number;
  /** Where a player, an enemy, the boss or a bomb is, in tiles. */
  locate(mover: Mover): Point;
}

/** Draws a picture centred on a tile, with its bottom edge `lift` pixels above the tile's. */
export function drawOnTile(
  draw: DrawSprite,
  art: PixelArt,
  at: Point,
  lift = 0,
  opacity = 1,
): void {
  const width = art.rows[0]?.length ?? 0;
  const left = at.x * TILE + (TILE - width) / 2;
  draw(art, left, (at.y + 1) * TILE - art.rows.length - lift, opacity);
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
export function tileHash(x: number, y: number, salt = 0): number {
  const mixed = Math.imul(x * 73_856_093 + y * 19_349_663 + salt * 83_492_791 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
