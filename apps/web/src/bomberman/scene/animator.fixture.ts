import { type BombermanOptions, createBomberman, type Input } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { listPictures } from '../art/sheet.ts';
import { createAnimator } from './animator.ts';
import type { SceneOptions } from './frame.ts';

export const CALM = { reducedMotion: true };

/** A game in which seat 0 is played, and the sprites that its animator draws. */
export function animate(options: BombermanOptions) {
  const game = createBomberman({ seed: 'film', ...options });
  const animator = createAnimator(game.view(), game.config);

  function play(ticks: number, input: Input = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      const result = game.step([
        { ...input, bomb: input.bomb && tick === 0, use: input.use && tick === 0 },
      ]);
      if (result.ok) animator.advance(game.view(), result.events);
    }
  }

  function frame(ticksSince = 0, look: Partial<SceneOptions> = {}, source = animator) {
    const sprites: { art: PixelArt; left: number; top: number; opacity: number }[] = [];
    const shake = source.paint(
      (art, left, top, opacity = 1) => sprites.push({ art, left, top, opacity }),
      { world: 'garden', reducedMotion: false, showDanger: false, ...look },
      ticksSince,
    );
    const all = (part: object) => sprites.filter(({ art }) => listPictures(part).includes(art));
    const tiles = (part: object) => all(part).map(({ left, top }) => `${left / 16},${top / 16}`);
    return { sprites, shake, all, tiles };
  }

  /** What `read` sees at each of the next ticks. */
  function watch<T>(ticks: number, read: () => T) {
    return Array.from({ length: ticks }, () => {
      play(1);
      return read();
    });
  }

  return { game, animator, play, frame, watch };
}
