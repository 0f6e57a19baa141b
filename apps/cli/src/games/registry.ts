// The games that the command line knows. A plug-in is loaded only when a command needs it.
// Every worker loads this file, so it must not import the argument parser.

import { InputError } from '../errors.ts';
import { findName, quote } from '../io/text.ts';
import type { GamePlugin } from './plugin.ts';

/** By the name in each game's definition. */
const GAMES: Readonly<Record<string, { load(): Promise<{ plugin: GamePlugin }> }>> = {
  minesweeper: { load: () => import('./minesweeper/index.ts') },
  bomberman: { load: () => import('./bomberman/index.ts') },
};

export const GAME_NAMES = Object.keys(GAMES);

export async function loadGame(given: unknown): Promise<GamePlugin> {
  const name = typeof given === 'string' && findName(GAME_NAMES, given);
  const entry = name && GAMES[name];
  if (entry) return (await entry.load()).plugin;
  throw new InputError(`game must be one of ${GAME_NAMES.join(', ')}, got ${quote(given)}`);
}
