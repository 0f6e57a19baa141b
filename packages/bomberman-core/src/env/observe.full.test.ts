import { test } from 'vitest';
import { comparePartyGame } from './views.fixture.ts';

test('observations and masks are those of the view in many party games', () => {
  for (let game = 12; game < 120; game++) comparePartyGame(game);
});
