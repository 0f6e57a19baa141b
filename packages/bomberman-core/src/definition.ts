import { defineGame, type GameDefinition } from '@games/kernel';
import { engine } from './engine.ts';
import { createBomberman, loadBomberman } from './game.ts';
import { publicConfig } from './options.ts';
import type { BombermanGame, BombermanTypes } from './types.ts';

const REALTIME_TICK_MS = 1000 / 60;
const TURN_MS = 200;

export const definition: GameDefinition<BombermanTypes> = /* @__PURE__ */ defineGame(engine, {
  publicConfig,
  seats: (config) => config.players,
  stepMs: (config) => (config.pace === 'realtime' ? REALTIME_TICK_MS : TURN_MS),
  create: createBomberman,
  load: loadBomberman,
  toSteps: (moves) => [moves],
  play: (game, inputs) => (game as BombermanGame).step(inputs),
});
