import type { Direction } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/pixel-art.ts';
import { drawShells, SPARKS } from './bomb.ts';
import { ENEMIES } from './enemies.ts';
import { drawArm, drawCentre, FLAME_SHAPES, HEAT } from './flames.ts';
import { POWER_UPS } from './items.ts';
import { DANGER, DANGER_COLORS, DIGITS, PUFF, SHADOW, TWINKLE, WARNING } from './marks.ts';
import { type Palette, picture } from './palette.ts';
import type { Character } from './players/character.ts';
import { FOX } from './players/fox.ts';
import { FROG } from './players/frog.ts';
import { drawPoses } from './players/poses.ts';
import { RABBIT } from './players/rabbit.ts';
import { ROBOT } from './players/robot.ts';
import { CLEAR, mapPixels, type Rows } from './rows.ts';
import { WORLDS } from './worlds/index.ts';

export type Frames = readonly PixelArt[];
type Walk = Readonly<Record<Direction, Frames>>;

export interface PlayerArt {
  readonly walk: Walk;
  readonly dazed: PixelArt;
  readonly fallen: PixelArt;
  readonly cheering: PixelArt;
  /** The player's bombs, from slack to swollen. */
  readonly bomb: Frames;
  readonly glowingBomb: Frames;
}

export interface EnemyArt {
  readonly walk: Walk;
  readonly charred: PixelArt;
}

/** The frame at `index`, counting round and round. */
export function cycle<T>(frames: readonly T[], index: number): T {
  const frame = frames.at(Math.floor(index) % frames.length);
  if (frame === undefined) throw new RangeError('An animation needs at least one frame');
  return frame;
}

/** The frame of an animation that plays once, as `progress` runs from 0 to 1. */
export function once<T>(frames: readonly T[], progress: number): T {
  return cycle(frames, Math.max(0, Math.min(progress * frames.length, frames.length - 1)));
}

function frames(pictures: readonly Rows[], palette?: Palette): Frames {
  return pictures.map((rows) => picture(rows, palette));
}

function walk({ up, down, left, right }: Record<Direction, readonly Rows[]>): Walk {
  return { up: frames(up), down: frames(down), left: frames(left), right: frames(right) };
}

function player(character: Character): PlayerArt {
  const poses = drawPoses(character);
  return {
    walk: walk(poses.walk),
    dazed: picture(poses.dazed),
    fallen: picture(poses.fallen),
    cheering: picture(poses.cheering),
    bomb: frames(drawShells(character.band, false)),
    glowingBomb: frames(drawShells(character.band, true)),
  };
}

function enemy(pictures: Record<Direction, readonly Rows[]>): EnemyArt {
  // Only the outline, the eyes and the teeth are left to tell what it was.
  const unburnt = `${CLEAR}kwyY`;
  const charred = mapPixels(cycle(pictures.down, 0), (pixel) =>
    unburnt.includes(pixel) ? pixel : 'K',
  );
  return { walk: walk(pictures), charred: picture(charred) };
}

function flame(links: number): { centre: Frames; arm: Frames } {
  const centre = drawCentre(links);
  return { centre: frames(centre, HEAT), arm: frames(drawArm(links) ?? [], HEAT) };
}

/** Every picture that can appear on the board. */
export const SHEET = {
  worlds: WORLDS,
  /** By seat. */
  players: [FOX, FROG, RABBIT, ROBOT].map(player),
  enemies: {
    drifter: enemy(ENEMIES.drifter),
    stalker: enemy(ENEMIES.stalker),
    tracker: enemy(ENEMIES.tracker),
    evader: enemy(ENEMIES.evader),
  },
  powerUps: {
    bomb: picture(POWER_UPS.bomb),
    range: picture(POWER_UPS.range),
    speed: picture(POWER_UPS.speed),
    kick: picture(POWER_UPS.kick),
  },
  /** By the sum of their links. Links that make a corner or a fork have no arm. */
  flames: Array.from({ length: FLAME_SHAPES }, (_, links) => flame(links)),
  sparks: frames(SPARKS),
  puff: frames(PUFF),
  twinkle: frames(TWINKLE),
  digits: frames(DIGITS),
  shadow: picture(SHADOW),
  danger: picture(DANGER, DANGER_COLORS),
  warning: picture(WARNING),
} as const;

/** All the pictures in the sheet, or in a part of it. */
export function listPictures(part: object = SHEET): PixelArt[] {
  return isPicture(part) ? [part] : Object.values(part).flatMap((inner) => listPictures(inner));
}

function isPicture(part: object): part is PixelArt {
  return 'rows' in part;
}
