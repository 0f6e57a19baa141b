// Turns a game's ticks into the sprites of any instant: it interpolates positions between the last
// two ticks, and keeps the effects that events have started. It uses no canvas and no clock.

import {
  type BombermanConfig,
  type BombermanEvent,
  type BombermanView,
  definition,
  type Point,
} from '@games/bomberman-core';
import { createDangerMap } from '@games/bomberman-core/bots';
import { paintActors } from './actors.ts';
import { paintBoss, paintBossHealth, paintBossWarnings } from './boss.ts';
import { type Effect, effectsOf, paintEffects, shakeOf } from './effects.ts';
import type { DrawSprite, Flight, Frame, Mover, SceneOptions } from './frame.ts';
import { paintClosingWalls, paintDanger, paintFallingWalls } from './hazards.ts';
import { flightOf, paintBombs, paintFlames, paintPowerUps } from './items.ts';
import { paintFloor } from './terrain.ts';

export interface SceneAnimator {
  readonly view: BombermanView;
  advance(view: BombermanView, events: readonly BombermanEvent[]): void;
  /** Paints all but the terrain, and returns by how many pixels the board is shaken. */
  paint(draw: DrawSprite, options: SceneOptions, ticksSinceView: number): Point;
}

export function createAnimator(firstView: BombermanView, config: BombermanConfig): SceneAnimator {
  const tickMs = definition.stepMs(config);
  const danger = createDangerMap(definition.publicConfig(config));
  let view = firstView;
  let tick = view.tick;
  let positions = positionsIn(view);
  /** Where each mover of the view was a tick earlier. */
  let previousPositions = new Map<Mover, Point | undefined>();
  let facings = view.players.map(({ facing }) => facing);
  let effects: Effect[] = [];
  let bossHitAt = -Infinity;
  const flights = new Map<number, Flight>();

  /** Notes what an event changes in the way that a mover is drawn. Nothing glides across a jump. */
  function follow(event: BombermanEvent, next: BombermanView): void {
    const start = event.tick * tickMs;
    if (event.type === 'boss-hit') bossHitAt = start;
    if (event.type === 'teleported') positions.set(`player ${event.seat}`, event.to);
    if (event.type !== 'bomb-thrown') return;
    const bomb = next.bombs.find(({ x, y }) => x === event.to.x && y === event.to.y);
    if (!bomb) return;
    positions.delete(`bomb ${bomb.id}`);
    flights.set(bomb.id, { ...flightOf(event, event.to, facings[event.seat], next), start });
  }

  function frameAt(ticksSinceView: number, options: SceneOptions): Frame {
    const fraction = Math.max(0, Math.min(ticksSinceView, 1));
    // After the game's last tick, time runs on so that its effects can finish.
    const ahead = view.status === 'playing' ? fraction : Math.max(0, ticksSinceView);
    return {
      view,
      rules: config.rules,
      options,
      now: (tick + ahead) * tickMs,
      bossHitAt,
      flights,
      msLeft: (ticks) => (ticks - ahead) * tickMs,
      duration: (ticks) => ticks * tickMs,
      locate(mover) {
        const to = exactPosition(mover);
        const from = previousPositions.get(mover) ?? to;
        return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
      },
    };
  }

  return {
    get view() {
      return view;
    },
    advance(next, events) {
      const now = next.tick * tickMs;
      effects = effects.filter((effect) => effect.start + effect.duration > now);
      for (const id of flights.keys()) {
        if (!next.bombs.some((bomb) => bomb.id === id)) flights.delete(id);
      }
      for (const event of events) {
        follow(event, next);
        effects.push(...effectsOf(event, event.tick * tickMs, positions));
      }
      // A fast replay skips ticks, and a straight line between them would cut through walls.
      const movers = next.tick === tick + 1 ? namedMovers(next) : [];
      previousPositions = new Map(movers.map(([name, mover]) => [mover, positions.get(name)]));
      positions = positionsIn(next);
      facings = next.players.map(({ facing }) => facing);
      view = next;
      tick = next.tick;
    },
    paint(draw, options, ticksSinceView) {
      const frame = frameAt(ticksSinceView, options);
      paintFloor(draw, frame);
      if (view.status === 'playing') {
        if (options.showDanger) paintDanger(draw, frame, danger);
        paintClosingWalls(draw, frame);
        paintBossWarnings(draw, frame);
      }
      paintPowerUps(draw, frame);
      // The boss is large enough to hide bombs and players, so they go over it.
      paintBoss(draw, frame);
      paintBombs(draw, frame);
      paintFlames(draw, frame);
      paintActors(draw, frame);
      if (view.status === 'playing') paintFallingWalls(draw, frame);
      paintBossHealth(draw, frame);
      paintEffects(draw, frame, effects);
      return shakeOf(frame, effects);
    },
  };
}

function exactPosition({ x, y, dx, dy }: Mover): Point {
  return { x: x + dx, y: y + dy };
}

/** Every mover in sight, with a name that it keeps from tick to tick. */
function namedMovers({ players, enemies, bombs, boss }: BombermanView): [string, Mover][] {
  return [
    ...players.flatMap((player, seat): [string, Mover][] =>
      player.hidden ? [] : [[`player ${seat}`, player]],
    ),
    ...(boss ? [['boss', boss] satisfies [string, Mover]] : []),
    ...enemies.map((enemy): [string, Mover] => [`enemy ${enemy.id}`, enemy]),
    ...bombs.map((bomb): [string, Mover] => [`bomb ${bomb.id}`, bomb]),
  ];
}

function positionsIn(view: BombermanView): Map<string, Point> {
  return new Map(namedMovers(view).map(([name, mover]) => [name, exactPosition(mover)]));
}
