import type { FlameView } from '@games/bomberman-core';
import { FUSE_END } from '../art/bomb.ts';
import { Link } from '../art/flames.ts';
import { TILE } from '../art/palette.ts';
import { cycle, once, SHEET } from '../art/sheet.ts';
import { type Brush, type Frame, scatter, stand } from './frame.ts';

const SWELLING = [0, 1, 2, 1];
const SWOLLEN = 2;
const SPARK_MS = 90;
const BOB_MS = 220;
const GLINT_MS = 110;
const FRAMES_BETWEEN_GLINTS = 14;

export function paintPowerUps(brush: Brush, { view, look, now }: Frame): void {
  for (const powerUp of view.powerUps) {
    const { x, y, kind } = powerUp;
    const lift = look.reducedMotion ? 1 : cycle([0, 1, 2, 1], now / BOB_MS + x + y);
    stand(brush, SHEET.shadow, powerUp);
    stand(brush, SHEET.powerUps[kind], powerUp, lift);
    const beat = now / GLINT_MS + scatter(x, y) * FRAMES_BETWEEN_GLINTS;
    const glint = SHEET.twinkle[Math.floor(beat) % FRAMES_BETWEEN_GLINTS];
    if (glint && !look.reducedMotion) brush(glint, x * TILE + 1, y * TILE - lift);
  }
}

/** How often a bomb has pulsed so far: about once a second at first, and six times at the end. */
function countPulses(burntMs: number, fuseMs: number): number {
  return (burntMs / 1000) * (1.2 + 1.6 * (burntMs / fuseMs) ** 2);
}

export function paintBombs(brush: Brush, frame: Frame): void {
  const { view, rules, look, now } = frame;
  const fuseMs = frame.duration(rules.fuseTicks);
  for (const bomb of view.bombs) {
    const burntMs = fuseMs - Math.max(0, frame.msLeft(bomb.fuseTicks));
    const pulse = countPulses(burntMs, fuseMs) * SWELLING.length;
    // Without blinking, a bomb tells its age by growing once and then turning red.
    const size = look.reducedMotion ? once([0, 1, 2], burntMs / fuseMs) : cycle(SWELLING, pulse);
    const art = cycle(SHEET.players, bomb.owner);
    const at = frame.locate(bomb);
    stand(brush, cycle(size === SWOLLEN ? art.glowingBomb : art.bomb, size), at);
    const spark = cycle(SHEET.sparks, look.reducedMotion ? 0 : now / SPARK_MS);
    brush(spark, at.x * TILE + FUSE_END.x, at.y * TILE + FUSE_END.y - size);
  }
}

type FlameFinder = (x: number, y: number) => FlameView | undefined;

/** Two neighbours join unless one of them runs the other way, as two blasts side by side do. */
function linksOf({ x, y, shape }: FlameView, flameAt: FlameFinder): number {
  const joins = (dx: number, dy: number): boolean => {
    const across = dx === 0 ? 'horizontal' : 'vertical';
    const neighbour = flameAt(x + dx, y + dy);
    return neighbour !== undefined && shape !== across && neighbour.shape !== across;
  };
  return (
    (joins(0, -1) ? Link.Up : 0) +
    (joins(0, 1) ? Link.Down : 0) +
    (joins(-1, 0) ? Link.Left : 0) +
    (joins(1, 0) ? Link.Right : 0)
  );
}

export function paintFlames(brush: Brush, frame: Frame): void {
  const { view, rules, look } = frame;
  const flames = new Map(view.flames.map((flame) => [flame.y * view.width + flame.x, flame]));
  const flameAt: FlameFinder = (x, y) =>
    x >= 0 && x < view.width ? flames.get(y * view.width + x) : undefined;

  for (const flame of view.flames) {
    const progress = 1 - frame.msLeft(flame.ticks) / frame.duration(rules.flameTicks);
    if (progress > 1) continue;
    const { centre, arm } = cycle(SHEET.flames, linksOf(flame, flameAt));
    const isCentre = flame.shape === 'cross' || arm.length === 0;
    stand(brush, once(isCentre ? centre : arm, progress), flame);
    if (view.rows[flame.y]?.[flame.x] === '+') {
      stand(brush, once(SHEET.worlds[look.world].crumbling, progress), flame);
    }
  }
}
