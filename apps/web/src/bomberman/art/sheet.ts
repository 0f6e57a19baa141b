// The sprite sheet: every picture of the board, built from the drawings in this folder.

import type { Direction } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { AERIALS, drawShells, SPARKS, SPIKES } from './bomb.ts';
import { BOSS_DRAWINGS, type BossPose } from './bosses.ts';
import { ENEMY_WALKS } from './enemies.ts';
import { drawArm, drawCentre, FLAME_SHAPES, HEAT } from './flames.ts';
import { FLOOR_COLORS, FLOOR_TILES } from './floors.ts';
import { POWER_UP_BADGES } from './items.ts';
import {
  BOSS_SHADOW,
  DANGER,
  DANGER_COLORS,
  DIGITS,
  FOG,
  FOG_COLORS,
  HEALTH,
  PUFF,
  SHADOW,
  TARGETS,
  TWINKLE,
  WARNING,
} from './marks.ts';
import { type Palette, picture } from './palette.ts';
import { DUCK } from './players/duck.ts';
import {
  BUBBLE_COLORS,
  BUBBLES,
  DISEASE_SIGNS,
  GHOST_SHEET,
  POINTER,
  PONY,
  SPOTLIGHT,
} from './players/extras.ts';
import { FOX } from './players/fox.ts';
import { FROG } from './players/frog.ts';
import type { Character } from './players/poses.ts';
import { drawPoses } from './players/poses.ts';
import { RABBIT } from './players/rabbit.ts';
import { ROBOT } from './players/robot.ts';
import { TOADSTOOL } from './players/toadstool.ts';
import { VIKING } from './players/viking.ts';
import { WIZARD } from './players/wizard.ts';
import { CLEAR, mapPixels, type Rows } from './rows.ts';
import { TEAM_BADGES } from './teams.ts';
import { WORLDS } from './worlds/index.ts';

type Frames = readonly PixelArt[];
type Walk = Readonly<Record<Direction, Frames>>;

interface PlayerArt {
  readonly walk: Walk;
  readonly dazed: PixelArt;
  readonly fallen: PixelArt;
  readonly cheering: PixelArt;
  /** The player's bombs, from smallest to largest. */
  readonly bomb: Frames;
  readonly glowingBomb: Frames;
}

interface EnemyArt {
  readonly walk: Walk;
  readonly charred: PixelArt;
}

/** A boss in one of its phases. */
interface BossArt {
  readonly walk: Frames;
  readonly attacking: PixelArt;
  /** All white, for the instant of a hit. */
  readonly flash: PixelArt;
  readonly charred: PixelArt;
}

/** The frame at `index` of an animation that loops. */
export function cycle<T>(frames: readonly T[], index: number): T {
  const frame = frames.at(Math.floor(index) % frames.length);
  if (frame === undefined) throw new RangeError('An animation needs at least one frame');
  return frame;
}

/** The frame of an animation that plays once, as `progress` runs from 0 to 1. */
export function once<T>(frames: readonly T[], progress: number): T {
  return cycle(frames, Math.max(0, Math.min(progress * frames.length, frames.length - 1)));
}

/** A record with the same keys, each after `prefix`, and with changed values. */
export function mapValues<Key extends string, From, To, Prefix extends string = ''>(
  record: Readonly<Record<Key, From>>,
  change: (value: From) => To,
  prefix?: Prefix,
): Record<`${NoInfer<Prefix>}${Key}`, To> {
  const entries = Object.entries<From>(record);
  return Object.fromEntries(
    entries.map(([key, value]) => [(prefix ?? '') + key, change(value)]),
  ) as Record<`${NoInfer<Prefix>}${Key}`, To>;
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

/** Paints a picture in one colour, but for the pixels in `kept`. */
function filled(rows: Rows, color: string, kept: string): PixelArt {
  return picture(
    mapPixels(rows, (pixel) => (pixel === CLEAR || kept.includes(pixel) ? pixel : color)),
  );
}

function enemy(pictures: Record<Direction, readonly Rows[]>): EnemyArt {
  // Only the outline, the eyes and the teeth are left to tell what it was.
  return { walk: walk(pictures), charred: filled(cycle(pictures.down, 0), 'K', 'kwyY') };
}

function boss(draw: (pose: BossPose) => Rows): BossArt[] {
  return [false, true].map((isAngry) => {
    const steps = [1, -1].map((step) => draw({ step, isAngry, isAttacking: false }));
    const attacking = draw({ step: 0, isAngry, isAttacking: true });
    return {
      walk: frames(steps),
      attacking: picture(attacking),
      flash: filled(attacking, 'w', 'k'),
      charred: filled(attacking, 'K', 'kyY'),
    };
  });
}

function flame(sides: number): { centre: Frames; arm: Frames } {
  const centre = drawCentre(sides);
  return { centre: frames(centre, HEAT), arm: frames(drawArm(sides) ?? [], HEAT) };
}

/** Every picture that can appear on the board. */
export const SHEET = {
  worlds: WORLDS,
  /** By seat. */
  players: [FOX, FROG, RABBIT, ROBOT, TOADSTOOL, DUCK, WIZARD, VIKING].map(player),
  enemies: mapValues(ENEMY_WALKS, enemy),
  /** By kind, then the first phase and the second. */
  bosses: mapValues(BOSS_DRAWINGS, boss),
  floors: mapValues(FLOOR_TILES, (pictures) => frames(pictures, FLOOR_COLORS)),
  teams: frames(TEAM_BADGES),
  powerUps: mapValues(POWER_UP_BADGES, (rows) => picture(rows)),
  /** By the sum of their `Side` flags. A corner or a fork has a centre, and no arm. */
  flames: Array.from({ length: FLAME_SHAPES }, (_, sides) => flame(sides)),
  pony: walk(PONY),
  ghostSheet: picture(GHOST_SHEET),
  bubbles: frames(BUBBLES, BUBBLE_COLORS),
  diseases: mapValues(DISEASE_SIGNS, (rows) => picture(rows)),
  pointer: picture(POINTER),
  spotlight: picture(SPOTLIGHT),
  aerials: frames(AERIALS),
  spikes: picture(SPIKES),
  sparks: frames(SPARKS),
  puff: frames(PUFF),
  twinkle: frames(TWINKLE),
  digits: frames(DIGITS),
  shadow: picture(SHADOW),
  danger: picture(DANGER, DANGER_COLORS),
  warning: picture(WARNING),
  bossShadow: picture(BOSS_SHADOW),
  targets: frames(TARGETS, DANGER_COLORS),
  health: mapValues(HEALTH, (rows) => picture(rows)),
  fog: picture(FOG, FOG_COLORS),
} as const;

/** All the pictures in the sheet, or in a part of it. */
export function listPictures(part: object = SHEET): PixelArt[] {
  return isPicture(part) ? [part] : Object.values(part).flatMap((inner) => listPictures(inner));
}

function isPicture(part: object): part is PixelArt {
  return 'rows' in part;
}
