import {
  ARENAS,
  type BombermanConfig,
  type BombermanEvent,
  type BombermanView,
} from '@games/bomberman-core';
import { keepStage, type StageSetUp } from '../../shell/stage/keep-stage.ts';
import { TILE } from '../art/palette.ts';
import { createAnimator, type SceneAnimator } from './animator.ts';
import type { SceneOptions } from './frame.ts';
import { createRenderer, type Renderer } from './renderer.ts';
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
  setOptions(options: Partial<SceneOptions>): void;
  destroy(): void;
}

/** Fills `host` with the board. Calls made while the renderer is still starting are not lost. */
export function createScene(
  host: HTMLElement,
  firstOptions: SceneOptions,
  onFailure: (error: unknown) => void,
): Scene {
  let options = firstOptions;
  let animator: SceneAnimator | undefined;
  let margin = 0;
  let ticksSince = 0;
  let renderer: Renderer | undefined;

  function show(when: 'now' | 'soon'): void {
    if (animator)
      renderer?.show({ animator, options, ticksSince, margin, scale: viewport.scale }, when);
  }

  const viewport = createViewport(host, () => show('soon'));
  const setUp: StageSetUp = (stage) => {
    renderer = createRenderer(stage);
    show('soon');
    return () => {
      renderer = undefined;
    };
  };
  const releaseStage = keepStage(viewport.element, setUp, onFailure);

  return {
    reset(view, config) {
      animator = createAnimator(view, config);
      margin = marginAround(config.map ?? (config.arena ? ARENAS[config.arena].rows : view.rows));
      ticksSince = 0;
      const pixels = (tiles: number): number => (tiles + 2 * margin) * TILE;
      viewport.setBoard({ width: pixels(view.width), height: pixels(view.height) });
    },
    advance: (view, events) => animator?.advance(view, events),
    draw(ticks) {
      ticksSince = ticks;
      show('now');
    },
    setOptions(changes) {
      options = { ...options, ...changes };
      show('soon');
    },
    destroy() {
      releaseStage();
      viewport.destroy();
    },
  };
}
