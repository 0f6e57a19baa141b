import type { EnemyKind, EnemyView, PlayerView, Point } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/pixel-art.ts';
import { cycle, SHEET } from '../art/sheet.ts';
import { arc, type Brush, blink, type Frame, stand } from './frame.ts';

/** How far feet are above the bottom of their tile, in pixels. */
export const FOOTING = 1;

const STEPS_IN_A_TILE = 3;
const DAZED_MS = 350;
const BLINK_MS = 200;
const CHEER_MS = 450;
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
}

/** Players and enemies, those nearer the bottom in front. */
export function paintActors(brush: Brush, frame: Frame): void {
  const { players, enemies } = frame.view;
  const actors = enemies.map((enemy) => poseEnemy(frame, enemy));
  players.forEach((player, seat) => {
    if (player.lives > 0) actors.push(posePlayer(frame, player, seat));
  });
  actors.sort((one, other) => one.at.y - other.at.y);
  for (const { at } of actors) stand(brush, SHEET.shadow, at);
  for (const { art, at, lift, opacity } of actors) stand(brush, art, at, FOOTING + lift, opacity);
}

function poseEnemy(frame: Frame, enemy: EnemyView): Actor {
  const beat = frame.now / ENEMY_FRAME_MS[enemy.kind] + enemy.id / 3;
  const art = cycle(SHEET.enemies[enemy.kind].walk[enemy.facing], beat);
  const lift = enemy.kind === 'evader' ? cycle([1, 2, 3, 2], beat / 2) : 0;
  return { art, at: frame.locate(enemy), lift, opacity: 1 };
}

function posePlayer(frame: Frame, player: PlayerView, seat: number): Actor {
  const { view, rules, look, now } = frame;
  const poses = cycle(SHEET.players, seat);
  const at = frame.locate(player);
  if (view.status === 'won') {
    const lift = look.reducedMotion ? 0 : 5 * arc((now % CHEER_MS) / CHEER_MS);
    return { art: poses.cheering, at, lift, opacity: 1 };
  }

  // Steps follow the ground covered, so feet never slide, at any speed.
  const isStill = player.strideTicks === 0 && at.x === player.x && at.y === player.y;
  const step = isStill ? 0 : Math.round((at.x + at.y) * STEPS_IN_A_TILE);
  const walking = cycle(poses.walk[player.facing], step);
  const shieldMs = frame.msLeft(player.invulnerableTicks);
  if (shieldMs <= 0) return { art: walking, at, lift: 0, opacity: 1 };

  const isDazed = frame.duration(rules.invulnerableTicks) - shieldMs < DAZED_MS;
  const opacity = look.reducedMotion ? 0.6 : blink(now, BLINK_MS) ? 1 : 0.25;
  return { art: isDazed ? poses.dazed : walking, at, lift: 0, opacity };
}
