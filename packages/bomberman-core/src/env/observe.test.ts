import { test } from 'vitest';
import { comparePartyGame, compareWithViews } from './views.fixture.ts';

test.each([
  { mode: 'battle', pace: 'turns', rules: { lives: 40, dropPercent: 90, suddenDeathTick: 90 } },
  { mode: 'battle', pace: 'realtime', players: 2, rules: { lives: 300, fuseTicks: 300 } },
  { mode: 'classic', pace: 'turns', players: 2, level: 9, rules: { lives: 40, moveTicks: 3 } },
])('observations and masks are those of the view: %j', (options) => {
  compareWithViews(options, 'usual', 320);
});

test('so they are in fog, and under other party rules', () => {
  for (let game = 0; game < 12; game++) comparePartyGame(game);
});
