import { loadMinesweeper } from '@games/minesweeper-core';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { hostMinesweeper, maxMines, minesweeperSettingsSchema } from './index.ts';
import { simulate } from './round.fixture.ts';

it('fills in the defaults, and accepts its own output', () => {
  const settings = v.parse(minesweeperSettingsSchema, { preset: 'expert', mines: 120 });
  expect(settings).toEqual({
    mode: 'race',
    width: 30,
    height: 16,
    mines: 120,
    onMine: 'penalty',
    penaltySeconds: 10,
    lives: 3,
  });
  expect(v.parse(minesweeperSettingsSchema, settings)).toEqual(settings);
});

it.each([
  [{ width: 51 }, 'width must be an integer from 5 to 50'],
  [{ mines: 77 }, 'mines must be an integer from 1 to 76 on 16×16'],
  [{ mines: 1.5 }, 'mines must be an integer from 1 to 76 on 16×16'],
  [{ mode: 'duel' }, 'mode must be one of race, coop'],
  [{ seed: 'mine' }, 'unknown setting "seed"; allowed: mode, preset, width'],
])('refuses %j', (settings, message) => {
  expect(() =>
    hostMinesweeper({ settings, seats: ['person', 'easy'], seed: 's', startMs: 0 }),
  ).toThrow(message);
});

it.each([
  [5, 5],
  [5, 50],
  [50, 5],
  [50, 50],
])('makes a %i×%i board with the most mines, which a bot clears with one life', (width, height) => {
  const mines = maxMines({ width, height });
  const seats = Array(2).fill('hard');
  const { host } = simulate({ mode: 'coop', lives: 1, width, height, mines, seats });
  host.advanceTo(3_600_000);
  expect(loadMinesweeper(host.outcome.replays[0]).view()).toMatchObject({ status: 'won', mines });
});
