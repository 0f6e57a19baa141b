import { describe, expect, it } from 'vitest';
import { createBomberman, createRng, definition, playGame } from '../../index.ts';
import { hunter, search } from '../index.ts';

const OPEN = [
  '1........',
  '.#.#.#.#.',
  '.........',
  '.#.#.#.#.',
  '.........',
  '.#.#.#.#.',
  '........e',
];

describe.each(['turns', 'realtime'])('at the pace %s', (pace) => {
  const { fuseTicks } = createBomberman({ pace }).config.rules;

  describe.each(Object.entries({ hunter, search }))('%s', (_name, bot) => {
    const play = async (options, fuses) => {
      const played = await playGame(definition, {
        options: { pace, seed: 1, ...options },
        bots: [bot],
        maxSteps: fuses * fuseTicks,
      });
      expect(played.error).toBeUndefined();
      return played.game.view();
    };

    it('closes the exit of an evader that a first bomb keeps in a dead end', () => {
      const map = ['..1.......', '####e##.##', '##########'];
      const game = createBomberman({ pace, map, seed: 1, rules: { bombs: 2, range: 3 } });
      const decide = bot({
        seat: 0,
        config: definition.publicConfig(game.config),
        rng: createRng(1),
      });
      game.step([{ bomb: true }]);
      for (let tick = 0; tick < fuseTicks; tick++) game.step([decide(game.view())]);
      expect(game.view()).toMatchObject({ status: 'won', players: [{ lives: 3 }] });
    });

    it('catches an evader in the open with a chain', async () => {
      const view = await play({ map: OPEN, rules: { bombs: 3, range: 4, lives: 1 } }, 60);
      expect(view.status).toBe('won');
    });

    it('keeps away from an evader that one bomb cannot catch', async () => {
      const view = await play({ map: OPEN, rules: { lives: 1 } }, 5);
      expect(view.status).toBe('playing');
    });

    it('bars a corridor against a tracker, and kills it', async () => {
      const map = ['..1.......t', '.##########', '..#########'];
      expect((await play({ map, rules: { lives: 1 } }, 20)).status).toBe('won');
    });

    it('goes for an enemy that is far away', async () => {
      const map = [`1${'.'.repeat(56)}+.d`, '.#'.repeat(30), '.'.repeat(57).padEnd(60, '#')];
      expect((await play({ map }, 40)).status).toBe('won');
    });
  });
});
