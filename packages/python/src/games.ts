// The games by name, with their types erased: Python passes every value on as it got it.

import * as bomberman from '@games/bomberman-core';
import * as bombermanEnv from '@games/bomberman-core/env';
import * as minesweeper from '@games/minesweeper-core';
import * as minesweeperEnv from '@games/minesweeper-core/env';

export interface HostedGame {
  definition: bomberman.GameDefinition;
  createEnv(settings: object): bombermanEnv.Env;
  createPolicyBot(policy: bombermanEnv.Policy, settings: object): bomberman.AsyncBot;
}

const GAMES = {
  bomberman: { definition: bomberman.definition, ...bombermanEnv },
  minesweeper: { definition: minesweeper.definition, ...minesweeperEnv },
} as unknown as Record<string, HostedGame>;

export function findGame(name: string): HostedGame {
  const game = GAMES[name];
  if (game) return game;
  throw new bomberman.GameError('bad-options', `this version has no game called "${name}"`);
}
