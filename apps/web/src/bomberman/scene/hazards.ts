import { type DangerMap, NEVER } from '@games/bomberman-core/bots';
import { TILE } from '../art/palette.ts';
import { SHEET } from '../art/sheet.ts';
import { type Brush, blink, type Frame, stand } from './frame.ts';

const FALL_MS = 260;
const FALL_HEIGHT = 3 * TILE;
const URGENT_MS = 1000;
const BLINK_MS = 340;

/** How strongly to mark a tile: faintly when its fate is a whole fuse away, fully at the end. */
function urgency(frame: Frame, ticks: number): number {
  return 1 - 0.65 * Math.min(1, ticks / frame.rules.fuseTicks);
}

export function paintDanger(brush: Brush, frame: Frame, danger: DangerMap): void {
  const { view } = frame;
  danger.update(view);
  danger.burnsIn.forEach((ticks, index) => {
    // A tile that never clears lies under a closing wall, which has a sign of its own.
    if (ticks === 0 || ticks === NEVER || danger.clearsIn[index] === NEVER) return;
    const tile = { x: index % view.width, y: Math.floor(index / view.width) };
    if (view.rows[tile.y]?.[tile.x] === '.')
      stand(brush, SHEET.danger, tile, 0, urgency(frame, ticks));
  });
}

export function paintClosingWalls(brush: Brush, frame: Frame): void {
  const { view, look, now } = frame;
  for (const wall of view.closing) {
    const ticks = wall.tick - view.tick;
    const isDimmed = !look.reducedMotion && frame.msLeft(ticks) < URGENT_MS && blink(now, BLINK_MS);
    stand(brush, SHEET.danger, wall, 0, urgency(frame, ticks));
    stand(brush, SHEET.warning, wall, 0, isDimmed ? 0.4 : 1);
  }
}

export function paintFallingWalls(brush: Brush, frame: Frame): void {
  const { view, look } = frame;
  if (look.reducedMotion) return;
  for (const wall of view.closing) {
    const fallen = 1 - frame.msLeft(wall.tick - view.tick) / FALL_MS;
    if (fallen < 0) return;
    const lift = FALL_HEIGHT * (1 - fallen ** 2);
    stand(brush, SHEET.worlds[look.world].fallingPillar, wall, lift, Math.min(1, fallen * 3));
  }
}
