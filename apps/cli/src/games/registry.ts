import { InputError } from '../errors.ts';
import { findName } from '../io/names.ts';
import { quote } from '../io/text.ts';
import type { GamePlugin } from './plugin.ts';

const GAMES = {
  minesweeper: () => import('./minesweeper/index.ts'),
  bomberman: () => import('./bomberman/index.ts'),
};

export const GAME_NAMES = Object.keys(GAMES) as (keyof typeof GAMES)[];

export async function loadGame(given: unknown): Promise<GamePlugin> {
  const name = typeof given === 'string' ? findName(GAME_NAMES, given) : undefined;
  if (!name) {
    throw new InputError(`game must be one of ${GAME_NAMES.join(', ')}, got ${quote(given)}`);
  }
  // From here on, a game's views and moves only ever go back to that same game.
  return (await GAMES[name]()).plugin as unknown as GamePlugin;
}
