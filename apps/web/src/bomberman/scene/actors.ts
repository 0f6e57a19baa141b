// Paints players, with all that they ride, wear and suffer from, and enemies.

import {
  type EnemyKind,
  type EnemyView,
  type PlayerView,
  type Point,
  TILES,
} from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { cycle, SHEET } from '../art/sheet.ts';
import { arc, blink, type DrawSprite, drawOnTile, type Frame } from './frame.ts';

/** How far feet are above the bottom of their tile, in pixels. */
export const FOOT_MARGIN = 1;

const STEPS_IN_A_TILE = 3;
const DAZED_MS = 350;
const BLINK_MS = 200;
const CHEER_MS = 450;
const POINTING_MS = 1000;
const SHIELD_ENDING_MS = 2000;
/** In pixels: how high a rider sits, a ghost floats, and signs and the pointer hang. */
const SADDLE_HEIGHT = 6;
const GHOST_HEIGHT = 2;
const SIGN_HEIGHT = 17;
const POINTER_HEIGHT = 22;
const GHOST_OPACITY = 0.8;
const ENEMY_FRAME_MS: Record<EnemyKind, number> = {
  drifter: 280,
  stalker: 150,
  tracker: 170,
  evader: 120,
};

interface Actor {
  art: PixelArt;
  at: Point;
  lift: number;
  opacity: number;
  /** The frame of the walk cycle. */
  step?: number;
  player?: PlayerView;
}

/** Players and enemies, those nearer the bottom in front. */
export function paintActors(draw: DrawSprite, frame: Frame): void {
  const { players, enemies } = frame.view;
  const actors = enemies.map((enemy) => poseEnemy(frame, enemy));
  players.forEach((player, seat) => {
    if (player.lives > 0) actors.push({ ...posePlayer(frame, player, seat), player });
  });
  actors.sort((one, other) => one.at.y - other.at.y);
  const pointedOut = findPointedOut(frame);
  for (const at of pointedOut) drawOnTile(draw, SHEET.spotlight, at, -3);
  for (const { at } of actors) drawOnTile(draw, SHEET.shadow, at);
  for (const actor of actors) {
    const { art, at, lift, opacity, player } = actor;
    if (player) paintPlayer(draw, frame, actor, player);
    else drawOnTile(draw, art, at, FOOT_MARGIN + lift, opacity);
  }
  for (const { at, player } of actors) if (player) paintSigns(draw, at, player);
  for (const at of pointedOut) drawOnTile(draw, SHEET.pointer, at, POINTER_HEIGHT);
}

function findPointedOut({ view, options, now, locate }: Frame): Point[] {
  if (now >= POINTING_MS) return [];
  return view.players
    .filter(({ lives }, seat) => lives > 0 && options.pointAt?.includes(seat))
    .map(locate);
}

function paintPlayer(draw: DrawSprite, frame: Frame, actor: Actor, player: PlayerView): void {
  const { art, at, step = 0 } = actor;
  const ground = FOOT_MARGIN + actor.lift + (player.ghost ? GHOST_HEIGHT : 0);
  const lift = ground + (player.mount ? SADDLE_HEIGHT : 0);
  const opacity = actor.opacity * (player.ghost ? GHOST_OPACITY : 1);
  drawOnTile(draw, art, at, lift, opacity);
  if (player.ghost) drawOnTile(draw, SHEET.ghostSheet, at, lift - 1, actor.opacity);
  if (player.mount) {
    const facing = frame.view.status === 'won' ? 'down' : player.facing;
    drawOnTile(draw, cycle(SHEET.pony[facing], step), at, ground - 1, opacity);
  }
  const shieldMs = frame.msLeft(player.shieldTicks ?? 0);
  if (shieldMs > 0) {
    drawOnTile(draw, cycle(SHEET.bubbles, shieldMs < SHIELD_ENDING_MS ? 1 : 0), at, lift - 3);
  }
}

/** The team's badge to the right of the head, and the sign of a disease to its left. */
function paintSigns(draw: DrawSprite, { x, y }: Point, { team, disease, mount }: PlayerView): void {
  const lift = SIGN_HEIGHT + (mount ? SADDLE_HEIGHT : 0);
  if (team !== undefined) drawOnTile(draw, cycle(SHEET.teams, team), { x: x + 0.5, y }, lift);
  if (disease) drawOnTile(draw, SHEET.diseases[disease], { x: x - 0.5, y }, lift - 2);
}

function poseEnemy(frame: Frame, enemy: EnemyView): Actor {
  const beat = frame.now / ENEMY_FRAME_MS[enemy.kind] + enemy.id / 3;
  const art = cycle(SHEET.enemies[enemy.kind].walk[enemy.facing], beat);
  const lift = enemy.kind === 'evader' ? cycle([1, 2, 3, 2], beat / 2) : 0;
  return { art, at: frame.locate(enemy), lift, opacity: 1 };
}

function posePlayer(frame: Frame, player: PlayerView, seat: number): Actor {
  const { view, rules, options, now } = frame;
  const poses = cycle(SHEET.players, seat);
  const at = frame.locate(player);
  if (view.status === 'won') {
    const lift = options.reducedMotion ? 0 : 5 * arc((now % CHEER_MS) / CHEER_MS);
    return { art: poses.cheering, at, lift, opacity: 1 };
  }

  // Steps follow the ground covered, so feet never slide, at any speed, except on ice.
  const isStill = player.strideTicks === 0 && at.x === player.x && at.y === player.y;
  const isOnIce = view.floor?.[player.y]?.[player.x] === TILES.ice.symbols;
  const stride = isOnIce ? 1 : Math.round((at.x + at.y) * STEPS_IN_A_TILE);
  const step = isStill ? 0 : stride;
  const walking = cycle(poses.walk[player.facing], step);
  const invulnerableMs = frame.msLeft(player.invulnerableTicks);
  if (invulnerableMs <= 0 || player.shieldTicks)
    return { art: walking, at, lift: 0, opacity: 1, step };

  const isDazed = frame.duration(rules.invulnerableTicks) - invulnerableMs < DAZED_MS;
  const opacity = options.reducedMotion ? 0.6 : blink(now, BLINK_MS) ? 1 : 0.25;
  return { art: isDazed ? poses.dazed : walking, at, lift: 0, opacity, step };
}
