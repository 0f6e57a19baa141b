import type { BombermanConfig, BombermanEvent, BombermanView } from '@games/bomberman-core';
import { keepStage, type StageSetUp } from '../../shell/keep-stage.ts';
import { TILE } from '../art/palette.ts';
import { type Canvas, createCanvas } from './canvas.ts';
import { createFilm, type Film } from './film.ts';
import type { Look } from './frame.ts';
import { marginAround } from './terrain.ts';
import { createViewport } from './viewport.ts';

/** Draws a game. It has no clock: all that moves follows the ticks that it is given. */
export interface Scene {
  /** Shows a new game, or another point of the same one, with nothing left over. */
  reset(view: BombermanView, config: BombermanConfig): void;
  /** Takes in a tick, and draws nothing. The view may be reused for the next tick. */
  advance(view: BombermanView, events: readonly BombermanEvent[]): void;
  /**
   * From 0 to 1, `ticksSince` moves everything from the tick before the last to the last. Once the
   * game is over, higher values play out what is still burning and falling.
   */
  draw(ticksSince: number): void;
  setLook(look: Partial<Look>): void;
  destroy(): void;
}

/** Fills `host` with the board. Calls made while the renderer is still starting are not lost. */
export function createScene(
  host: HTMLElement,
  firstLook: Look,
  onFailure: (error: unknown) => void,
): Scene {
  let look = firstLook;
  let film: Film | undefined;
  let margin = 0;
  let ticksSince = 0;
  let canvas: Canvas | undefined;

  function show(when: 'now' | 'soon'): void {
    if (film) canvas?.show({ film, look, ticksSince, margin, scale: viewport.scale }, when);
  }

  const viewport = createViewport(host, () => show('soon'));
  const setUp: StageSetUp = (stage) => {
    canvas = createCanvas(stage);
    show('soon');
    return () => {
      canvas = undefined;
    };
  };
  const releaseStage = keepStage(viewport.element, setUp, onFailure);

  return {
    reset(view, config) {
      film = createFilm(view, config);
      margin = marginAround(config.map ?? view.rows);
      ticksSince = 0;
      const pixels = (tiles: number): number => (tiles + 2 * margin) * TILE;
      viewport.setBoard({ width: pixels(view.width), height: pixels(view.height) });
    },
    advance: (view, events) => film?.advance(view, events),
    draw(ticks) {
      ticksSince = ticks;
      show('now');
    },
    setLook(changes) {
      look = { ...look, ...changes };
      show('soon');
    },
    destroy() {
      releaseStage();
      viewport.destroy();
    },
  };
}
