// Paints a boss, its health bar, and the tiles that it is about to strike.

import { TILE } from '../art/palette.ts';
import { widthOf } from '../art/rows.ts';
import { cycle, once, SHEET } from '../art/sheet.ts';
import { blink, type DrawSprite, drawOnTile, type Frame } from './frame.ts';

/** A boss's body reaches a tile below its centre. */
export const BOSS_LIFT = -TILE;

const STRIDES_IN_A_TILE = 3;
const WING_BEAT_MS = 110;
const FLASH_MS = 180;
const BLINK_MS = 340;
/** The signs on the tiles change over this last stretch before an attack. */
const COUNTDOWN_MS = 1400;

export function paintBoss(draw: DrawSprite, frame: Frame): void {
  const { view, options, now } = frame;
  const { boss } = view;
  if (!boss) return;
  const poses = cycle(SHEET.bosses[boss.kind], boss.phase - 1);
  const at = frame.locate(boss);
  const isBuzzing = boss.kind === 'hornet' && !options.reducedMotion;
  const beat = isBuzzing ? now / WING_BEAT_MS : (at.x + at.y) * STRIDES_IN_A_TILE;
  const isSignalling = boss.strikeTicks > 0;
  const art = isSignalling ? poses.attacking : cycle(poses.walk, beat);
  const isFaded =
    frame.msLeft(boss.invulnerableTicks) > 0 && (options.reducedMotion || blink(now, BLINK_MS));

  drawOnTile(draw, SHEET.bossShadow, at, BOSS_LIFT - 1);
  if (!options.reducedMotion && now - frame.bossHitAt < FLASH_MS) {
    drawOnTile(draw, poses.flash, at, BOSS_LIFT);
  } else {
    drawOnTile(draw, art, at, BOSS_LIFT, isFaded ? 0.6 : 1);
  }
}

export function paintBossWarnings(draw: DrawSprite, frame: Frame): void {
  for (const warning of frame.view.warnings ?? []) {
    const progress = 1 - frame.msLeft(warning.tick - frame.view.tick) / COUNTDOWN_MS;
    drawOnTile(draw, once(SHEET.targets, progress), warning);
  }
}

/** One cell for each hit that the boss can take, over its head. */
export function paintBossHealth(draw: DrawSprite, frame: Frame): void {
  const { boss } = frame.view;
  if (!boss) return;
  const { left, lost } = SHEET.health;
  const advance = widthOf(left.rows) - 1;
  const centre = frame.locate(boss);
  // Whole pixels, so that rounding does not part the cells.
  const start = Math.round((centre.x + 0.5) * TILE - (boss.maxHealth * advance) / 2);
  const top = Math.round((centre.y - 1) * TILE) - left.rows.length - 1;
  for (let cell = 0; cell < boss.maxHealth; cell++) {
    draw(cell < boss.health ? left : lost, start + cell * advance, top);
  }
}
