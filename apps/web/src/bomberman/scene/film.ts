import {
  type BombermanConfig,
  type BombermanEvent,
  type BombermanView,
  definition,
  type Point,
} from '@games/bomberman-core';
import { createDangerMap } from '@games/bomberman-core/bots';
import { paintActors } from './actors.ts';
import { type Effect, effectsOf, paintEffects, shakeOf } from './effects.ts';
import type { Brush, Frame, Look, Mover } from './frame.ts';
import { paintClosingWalls, paintDanger, paintFallingWalls } from './hazards.ts';
import { paintBombs, paintFlames, paintPowerUps } from './items.ts';
import { between, exactPosition, findOrigins, takeSnapshot } from './motion.ts';

/** Turns the ticks of one game into pictures for any instant. It knows no canvas and no clock. */
export interface Film {
  readonly view: BombermanView;
  advance(view: BombermanView, events: readonly BombermanEvent[]): void;
  /** Paints all but the terrain, and returns by how many pixels the board is shaken. */
  paint(brush: Brush, look: Look, ticksSince: number): Point;
}

export function createFilm(firstView: BombermanView, config: BombermanConfig): Film {
  const tickMs = definition.stepMs(config);
  const danger = createDangerMap(definition.publicConfig(config));
  let view = firstView;
  let tick = view.tick;
  let snapshot = takeSnapshot(view);
  let origins = new Map<Mover, Point | undefined>();
  let effects: Effect[] = [];

  function frameAt(ticksSince: number, look: Look): Frame {
    const fraction = Math.max(0, Math.min(ticksSince, 1));
    // Only after the last tick does time run on without the game.
    const ahead = view.status === 'playing' ? fraction : Math.max(0, ticksSince);
    return {
      view,
      rules: config.rules,
      look,
      now: (tick + ahead) * tickMs,
      msLeft: (ticks) => (ticks - ahead) * tickMs,
      duration: (ticks) => ticks * tickMs,
      locate(mover) {
        const target = exactPosition(mover);
        return between(origins.get(mover) ?? target, target, fraction);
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
      for (const event of events) effects.push(...effectsOf(event, event.tick * tickMs, snapshot));
      // A fast replay skips ticks, and a straight line between them would cut through walls.
      origins = next.tick === tick + 1 ? findOrigins(next, snapshot) : new Map();
      snapshot = takeSnapshot(next);
      view = next;
      tick = next.tick;
    },
    paint(brush, look, ticksSince) {
      const frame = frameAt(ticksSince, look);
      if (view.status === 'playing') {
        if (look.showDanger) paintDanger(brush, frame, danger);
        paintClosingWalls(brush, frame);
      }
      paintPowerUps(brush, frame);
      paintBombs(brush, frame);
      paintFlames(brush, frame);
      paintActors(brush, frame);
      if (view.status === 'playing') paintFallingWalls(brush, frame);
      paintEffects(brush, frame, effects);
      return shakeOf(frame, effects);
    },
  };
}
