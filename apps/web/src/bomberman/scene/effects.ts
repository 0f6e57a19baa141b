// The short animations that events start: debris, smoke, scores, defeats and screen shake.

import type { BombermanEvent, BossKind, EnemyKind, Point } from '@games/bomberman-core';
import { TILE } from '../art/palette.ts';
import { cycle, once, SHEET } from '../art/sheet.ts';
import { FOOT_MARGIN } from './actors.ts';
import { BOSS_LIFT } from './boss.ts';
import {
  arc,
  type DrawSprite,
  drawOnTile,
  type Frame,
  type Positions,
  type SceneOptions,
  tileHash,
} from './frame.ts';

/** `progress` runs from 0 to 1. */
type Painter = (draw: DrawSprite, progress: number, options: SceneOptions) => void;

/** Times are the game's, in milliseconds. */
export interface Effect {
  readonly start: number;
  readonly duration: number;
  readonly paint?: Painter;
  /** How far it shakes the board at first, in pixels. */
  readonly shake?: number;
}

/** The longest that anything goes on after a game's last tick. */
export const OUTRO_MS = 1200;

/** Events carry no points. A test holds these to what the engine awards. */
export const POINTS = { block: 10, enemy: 50, bossHit: 100 };

const SHAKE_FRAME_MS = 33;
const DIGIT_ADVANCE = 4;

/** `before` is where things stood a tick earlier, since a killed enemy is no longer in the view. */
export function effectsOf(event: BombermanEvent, start: number, before: Positions): Effect[] {
  const play = (paint: Painter, duration: number, delay = 0): Effect => ({
    start: start + delay,
    duration,
    paint,
  });
  const shake = (pixels: number): Effect => ({ start, duration: 220, shake: pixels });

  switch (event.type) {
    case 'exploded':
      return [shake(1.5)];
    case 'block-destroyed':
      return [play(debris(event), 520, 60), play(score(event, POINTS.block), 750, 200)];
    case 'power-up-appeared':
    case 'power-up-taken':
    case 'cured':
      return [play(sparkles(event), 380)];
    case 'power-up-destroyed':
    case 'infected':
      return [play(puff(event), 400)];
    case 'wall-fell':
      return [play(puff(event), 260), shake(0.8)];
    case 'player-hit':
      return [shake(2.5)];
    case 'player-out': {
      const at = before.get(`player ${event.seat}`) ?? event;
      return [play(collapse(at, event.seat), 950), play(puff(at), 300, OUTRO_MS - 300)];
    }
    case 'enemy-killed': {
      const at = before.get(`enemy ${event.id}`) ?? event;
      const defeat = [play(charredEnemy(at, event.kind), 520), play(puff(at), 340, 480)];
      if (event.seats.length === 0) return defeat;
      return [...defeat, play(score(at, POINTS.enemy), 750, OUTRO_MS - 750)];
    }
    case 'teleported':
      return [play(puff(event), 300), play(sparkles(event.to), 380)];
    case 'mount-lost': {
      const at = before.get(`player ${event.seat}`) ?? event;
      return [play(boltingPony(at), 600), play(puff(at), 300), shake(1.5)];
    }
    case 'boss-attacked':
      return [shake(2.5)];
    case 'boss-hit':
      return [shake(2.5), play(score(event, POINTS.bossHit), 750, 200)];
    case 'boss-killed': {
      const at = before.get('boss') ?? event;
      const smoke = ring(9, at, { x: 1, y: 1 }, 0).map((place, index) =>
        play(puff(place), 320, 110 * ((index * 4) % 9)),
      );
      return [play(charredBoss(at, event.kind), OUTRO_MS), ...smoke];
    }
    default:
      return [];
  }
}

function progressOf({ start, duration }: Effect, now: number): number | undefined {
  return now >= start && now < start + duration ? (now - start) / duration : undefined;
}

export function paintEffects(
  draw: DrawSprite,
  { now, options }: Frame,
  effects: readonly Effect[],
): void {
  for (const effect of effects) {
    const progress = progressOf(effect, now);
    if (progress !== undefined) effect.paint?.(draw, progress, options);
  }
}

/** Shakes do not add up, so a long chain of bombs is no harder to follow than one. */
export function shakeOf({ now, options }: Frame, effects: readonly Effect[]): Point {
  let strength = 0;
  for (const effect of options.reducedMotion ? [] : effects) {
    strength = Math.max(strength, (effect.shake ?? 0) * (1 - (progressOf(effect, now) ?? 1)));
  }
  if (strength === 0) return { x: 0, y: 0 };
  const beat = now / SHAKE_FRAME_MS;
  return { x: strength * cycle([1, -1, 0.5, -0.5], beat), y: strength * cycle([-1, 0.5, 1], beat) };
}

function fadeOut(progress: number): number {
  return Math.min(1, 4 * (1 - progress));
}

function puff(at: Point): Painter {
  return (draw, progress) => drawOnTile(draw, once(SHEET.puff, progress), at, FOOT_MARGIN);
}

function score(at: Point, points: number): Painter {
  const digits = [...String(points)].map((digit) => cycle(SHEET.digits, Number(digit)));
  const left = (at.x + 0.5) * TILE - (digits.length * DIGIT_ADVANCE + 1) / 2;
  return (draw, progress, { reducedMotion }) => {
    const rise = reducedMotion ? 0 : 10 * Math.sqrt(progress);
    digits.forEach((digit, place) => {
      draw(digit, left + place * DIGIT_ADVANCE, at.y * TILE + 4 - rise, fadeOut(progress));
    });
  };
}

function debris({ x, y }: Point): Painter {
  return (draw, progress, { world, reducedMotion }) => {
    if (reducedMotion) return;
    [-1, -0.45, 0.1, 0.5, 1].forEach((side, chip) => {
      const spread = tileHash(x, y, chip);
      const at = { x: x + side * progress, y: y + 1.6 * (spread - 0.5) * progress };
      const lift = 6 + (4 + 14 * tileHash(y, x, chip)) * arc(progress);
      drawOnTile(draw, cycle(SHEET.worlds[world].chips, chip), at, lift, fadeOut(progress));
    });
  };
}

/** A ring of twinkles around `at`, which is `radius` tiles wide and `turns` of the way round. */
function ring(count: number, at: Point, radius: Point, turns: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (turns + index / count);
    return { x: at.x + radius.x * Math.cos(angle), y: at.y + radius.y * Math.sin(angle) };
  });
}

function sparkles(at: Point): Painter {
  return (draw, progress, { reducedMotion }) => {
    if (reducedMotion) return;
    const reach = 0.3 + 0.5 * Math.sqrt(progress);
    for (const place of ring(6, at, { x: reach, y: reach }, 0)) {
      drawOnTile(draw, once(SHEET.twinkle, progress), place, 6);
    }
  };
}

function charredEnemy(at: Point, kind: EnemyKind): Painter {
  return (draw, progress, { reducedMotion }) => {
    const lift = reducedMotion ? 0 : 4 * arc(progress * 2);
    drawOnTile(draw, SHEET.enemies[kind].charred, at, FOOT_MARGIN + lift);
  };
}

function charredBoss(at: Point, kind: BossKind): Painter {
  const { charred } = cycle(SHEET.bosses[kind], 1);
  return (draw, progress, { reducedMotion }) => {
    const tremble = reducedMotion ? 0 : cycle([1, -1], progress * 24) / TILE;
    drawOnTile(draw, charred, { x: at.x + tremble, y: at.y }, BOSS_LIFT, fadeOut(progress));
  };
}

/** The pony that took a hit leaps away. */
function boltingPony({ x, y }: Point): Painter {
  return (draw, progress, { reducedMotion }) => {
    if (reducedMotion) return;
    const art = cycle(SHEET.pony.right, progress * 8);
    drawOnTile(draw, art, { x: x + 1.5 * progress, y }, 14 * arc(progress), fadeOut(progress));
  };
}

/** The player is thrown into the air, lands sitting, and sees stars. */
function collapse(at: Point, seat: number): Painter {
  const { dazed, fallen } = cycle(SHEET.players, seat);
  const landing = 0.4;
  return (draw, progress, { reducedMotion }) => {
    const isFlying = progress < landing && !reducedMotion;
    drawOnTile(draw, SHEET.shadow, at);
    drawOnTile(draw, isFlying ? dazed : fallen, at, isFlying ? 12 * arc(progress / landing) : 0);
    if (isFlying) return;
    for (const place of ring(3, at, { x: 0.45, y: 0.12 }, reducedMotion ? 0 : progress * 1.5)) {
      drawOnTile(draw, cycle(SHEET.twinkle, 0), place, TILE);
    }
  };
}
