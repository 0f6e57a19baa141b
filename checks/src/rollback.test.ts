// Rollback by copying sims, under random mixes of the party rules. Any part of the
// state that `copyFrom` leaves behind would put the peer out of step.

import { createBomberman, createRng } from '@games/bomberman-core';
import { expect, it } from 'vitest';
import { randomOptions } from '../../packages/bomberman-core/src/party.fixture.ts';
import { drawAction } from './soak.fixture.ts';

const DELAY_TICKS = 6;

it('a peer that predicts wrongly and rolls back keeps in step', () => {
  let wrongPredictions = 0;
  for (let seed = 0; seed < 100; seed++) {
    const game = createBomberman({ ...randomOptions(seed), seed });
    const [referee, confirmed, shown] = [game.toSim(), game.toSim(), game.toSim()];
    const rng = createRng(seed, 'rollback');
    let actions = Array(game.config.players).fill(0);
    while (referee.status === 'playing' && referee.view().tick < 300) {
      // The peer plays ahead as if the others kept to their last actions, and then hears the truth.
      const predicted = actions;
      const actual = Array.from({ length: DELAY_TICKS }, () => {
        actions = actions.map((held) => drawAction(rng, game.config, held));
        return actions;
      });
      for (const step of actual) {
        referee.advance(step);
        shown.advance([step[0], ...predicted.slice(1)]);
      }
      if (shown.digest() !== referee.digest()) wrongPredictions++;
      shown.copyFrom(confirmed);
      for (const step of actual) shown.advance(step);
      confirmed.copyFrom(shown);
      expect(shown.digest(), `seed ${seed}`).toBe(referee.digest());
    }
    expect(shown.view(), `seed ${seed}`).toEqual(referee.view());
  }
  expect(wrongPredictions).toBeGreaterThan(1000);
});
