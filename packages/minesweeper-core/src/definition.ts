import { defineGame, type GameDefinition } from '@games/kernel';
import { engine } from './engine.ts';
import { createMinesweeper, loadMinesweeper } from './game.ts';
import type { MinesweeperGame, MinesweeperTypes } from './types.ts';

const UNTIMED_COMMAND_MS = 200;

export const definition: GameDefinition<MinesweeperTypes> = /* @__PURE__ */ defineGame(engine, {
  publicConfig: ({ seed: _seed, layout: _layout, ...known }) => Object.freeze(known),
  seats: () => 1,
  stepMs: () => UNTIMED_COMMAND_MS,
  create: createMinesweeper,
  load: loadMinesweeper,
  toSteps: ([move]) => (Array.isArray(move) ? move : [move]),
  play: (game, command) => (game as MinesweeperGame).command(command),
});
