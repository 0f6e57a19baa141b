import { expect, it } from 'vitest';
import { ADVENTURE, nextAdventureLevel, seatPlayers, startAdventure } from './index.ts';

/** Five minutes. */
const MAX_TICKS = 18_000;

function isClearedByBots(game) {
  const collect = seatPlayers(Array(game.config.players).fill('normal'), game, () => () => null);
  while (game.status === 'playing' && game.steps < MAX_TICKS) game.step(collect(game.view()));
  return game.status === 'won';
}

it.each(ADVENTURE.map((_, index) => index + 1))(
  'one bot that starts at level %i clears it within three tries',
  (level) => {
    const tries = [0, 1, 2];
    expect(tries.some((seed) => isClearedByBots(startAdventure({ level, seed })))).toBe(true);
  },
);

it('two bots reach the end, trying a level again at most three times in all', () => {
  let [game, cleared, retries] = [startAdventure({ players: 2, seed: 0 }), 0, 0];
  while (game && retries <= 3) {
    if (isClearedByBots(game)) {
      cleared++;
      game = nextAdventureLevel(game);
    } else {
      game = startAdventure({ players: 2, level: game.config.level, seed: ++retries });
    }
  }
  expect(cleared).toBe(ADVENTURE.length);
});
