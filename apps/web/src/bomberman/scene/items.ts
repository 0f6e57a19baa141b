// Paints power-ups, bombs and flames.

import type { BombermanView, BombView, Direction, FlameView, Point } from '@games/bomberman-core';
import { FUSE_END } from '../art/bomb.ts';
import { Side } from '../art/flames.ts';
import { TILE } from '../art/palette.ts';
import { cycle, once, SHEET } from '../art/sheet.ts';
import { arc, type DrawSprite, drawOnTile, type Flight, type Frame, tileHash } from './frame.ts';

const SWELLING = [0, 1, 2, 1];
const SWOLLEN = 2;
const SPARK_MS = 90;
const LAMP_MS = 400;
const FLIGHT_MS = 320;
/** In tiles. */
const FLIGHT_HEIGHT = 1.25;
const BOB_MS = 220;
const GLINT_MS = 110;
const FRAMES_BETWEEN_GLINTS = 14;

export function paintPowerUps(draw: DrawSprite, { view, options, now }: Frame): void {
  for (const powerUp of view.powerUps) {
    const { x, y, kind } = powerUp;
    const lift = options.reducedMotion ? 1 : cycle([0, 1, 2, 1], now / BOB_MS + x + y);
    drawOnTile(draw, SHEET.shadow, powerUp);
    drawOnTile(draw, SHEET.powerUps[kind], powerUp, lift);
    const beat = now / GLINT_MS + tileHash(x, y) * FRAMES_BETWEEN_GLINTS;
    const glint = SHEET.twinkle[Math.floor(beat) % FRAMES_BETWEEN_GLINTS];
    if (glint && !options.reducedMotion) draw(glint, x * TILE + 1, y * TILE - lift);
  }
}

/** How often a bomb has pulsed so far: about once a second at first, and six times at the end. */
function countPulses(burntMs: number, fuseMs: number): number {
  return (burntMs / 1000) * (1.2 + 1.6 * (burntMs / fuseMs) ** 2);
}

/** A bomb that lands behind its thrower has gone off one edge of the map and in at the other. */
export function flightOf(
  from: Point,
  { x, y }: Point,
  facing: Direction | undefined,
  { width, height }: BombermanView,
): Omit<Flight, 'start'> {
  const to = { x, y };
  if (facing === 'right' && x < from.x) to.x += width;
  if (facing === 'left' && x > from.x) to.x -= width;
  if (facing === 'down' && y < from.y) to.y += height;
  if (facing === 'up' && y > from.y) to.y -= height;
  return { from, to };
}

/** Where to draw a bomb that is in the air. In the rules it has landed already. */
function inFlight({ flights, now, view, options }: Frame, bomb: BombView): Point | undefined {
  const flight = flights.get(bomb.id);
  if (!flight || options.reducedMotion || now >= flight.start + FLIGHT_MS) return undefined;
  const progress = (now - flight.start) / FLIGHT_MS;
  const along = (axis: 'x' | 'y', size: number): number => {
    const place = flight.from[axis] + (flight.to[axis] - flight.from[axis]) * progress;
    return ((place + 0.5 + size) % size) - 0.5;
  };
  return { x: along('x', view.width), y: along('y', view.height) - arc(progress) * FLIGHT_HEIGHT };
}

/** Which of its three sizes a bomb with a burning fuse has. */
function swelling(frame: Frame, bomb: BombView): number {
  const fuseMs = frame.duration(frame.rules.fuseTicks);
  const burntMs = fuseMs - Math.max(0, frame.msLeft(bomb.fuseTicks));
  // Without blinking, a bomb tells its age by growing once and then turning red.
  if (frame.options.reducedMotion) return once([0, 1, 2], burntMs / fuseMs);
  return cycle(SWELLING, countPulses(burntMs, fuseMs) * SWELLING.length);
}

export function paintBombs(draw: DrawSprite, frame: Frame): void {
  const time = frame.options.reducedMotion ? 0 : frame.now;
  for (const bomb of frame.view.bombs) {
    const size = bomb.remote ? 1 : swelling(frame, bomb);
    const art = cycle(SHEET.players, bomb.owner);
    const flying = inFlight(frame, bomb);
    const at = flying ?? frame.locate(bomb);
    if (flying) drawOnTile(draw, SHEET.shadow, bomb);
    if (bomb.pierce) drawOnTile(draw, SHEET.spikes, at);
    drawOnTile(draw, cycle(size === SWOLLEN ? art.glowingBomb : art.bomb, size), at);
    const [left, top] = [at.x * TILE + FUSE_END.x, at.y * TILE + FUSE_END.y - size];
    if (bomb.remote) draw(cycle(SHEET.aerials, time / LAMP_MS + 1), left - 3, top);
    else draw(cycle(SHEET.sparks, time / SPARK_MS), left, top);
  }
}

type FlameFinder = (x: number, y: number) => FlameView | undefined;

/** Two neighbours join unless one of them runs the other way, as two blasts side by side do. */
function joinedSides({ x, y, shape }: FlameView, flameAt: FlameFinder): number {
  const joins = (dx: number, dy: number): boolean => {
    const across = dx === 0 ? 'horizontal' : 'vertical';
    const neighbour = flameAt(x + dx, y + dy);
    return neighbour !== undefined && shape !== across && neighbour.shape !== across;
  };
  return (
    (joins(0, -1) ? Side.Up : 0) +
    (joins(0, 1) ? Side.Down : 0) +
    (joins(-1, 0) ? Side.Left : 0) +
    (joins(1, 0) ? Side.Right : 0)
  );
}

export function paintFlames(draw: DrawSprite, frame: Frame): void {
  const { view, rules, options } = frame;
  const flames = new Map(view.flames.map((flame) => [flame.y * view.width + flame.x, flame]));
  const flameAt: FlameFinder = (x, y) =>
    x >= 0 && x < view.width ? flames.get(y * view.width + x) : undefined;

  for (const flame of view.flames) {
    const progress = 1 - frame.msLeft(flame.ticks) / frame.duration(rules.flameTicks);
    if (progress > 1) continue;
    const { centre, arm } = cycle(SHEET.flames, joinedSides(flame, flameAt));
    const isCentre = flame.shape === 'cross' || arm.length === 0;
    drawOnTile(draw, once(isCentre ? centre : arm, progress), flame);
    if (view.rows[flame.y]?.[flame.x] === '+') {
      drawOnTile(draw, once(SHEET.worlds[options.world].crumbling, progress), flame);
    }
  }
}
