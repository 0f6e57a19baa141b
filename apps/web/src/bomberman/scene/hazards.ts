// Paints warnings: the tiles that are about to burn, and the walls that close in on a battle.

import { type DangerMap, NEVER } from '@games/bomberman-core/bots';
import { TILE } from '../art/palette.ts';
import { SHEET } from '../art/sheet.ts';
import { blink, type DrawSprite, drawOnTile, type Frame } from './frame.ts';

const FALL_MS = 260;
const FALL_HEIGHT = 3 * TILE;
const URGENT_MS = 1000;
const BLINK_MS = 340;

/** How strongly to mark a tile: faintly a whole fuse before it is hit, and fully at the end. */
function urgency(frame: Frame, ticks: number): number {
  return 1 - 0.65 * Math.min(1, ticks / frame.rules.fuseTicks);
}

export function paintDanger(draw: DrawSprite, frame: Frame, danger: DangerMap): void {
  const { view } = frame;
  // A remote bomb may go off at any moment, so it is marked as if its fuse were burning.
  danger.update({ ...view, bombs: view.bombs.map((bomb) => ({ ...bomb, remote: false })) });
  danger.burnsIn.forEach((ticks, index) => {
    // A tile that never clears lies under a closing wall, which has a sign of its own.
    if (ticks === 0 || ticks === NEVER || danger.clearsIn[index] === NEVER) return;
    const tile = { x: index % view.width, y: Math.floor(index / view.width) };
    if (view.rows[tile.y]?.[tile.x] === '.')
      drawOnTile(draw, SHEET.danger, tile, 0, urgency(frame, ticks));
  });
}

export function paintClosingWalls(draw: DrawSprite, frame: Frame): void {
  const { view, options, now } = frame;
  for (const wall of view.closing) {
    const ticks = wall.tick - view.tick;
    const isDimmed =
      !options.reducedMotion && frame.msLeft(ticks) < URGENT_MS && blink(now, BLINK_MS);
    drawOnTile(draw, SHEET.danger, wall, 0, urgency(frame, ticks));
    drawOnTile(draw, SHEET.warning, wall, 0, isDimmed ? 0.4 : 1);
  }
}

export function paintFallingWalls(draw: DrawSprite, frame: Frame): void {
  const { view, options } = frame;
  if (options.reducedMotion) return;
  for (const wall of view.closing) {
    const fallen = 1 - frame.msLeft(wall.tick - view.tick) / FALL_MS;
    if (fallen < 0) return;
    const lift = FALL_HEIGHT * (1 - fallen ** 2);
    drawOnTile(
      draw,
      SHEET.worlds[options.world].fallingPillar,
      wall,
      lift,
      Math.min(1, fallen * 3),
    );
  }
}
