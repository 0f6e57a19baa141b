import {
  type GameDefinition,
  type ReplayLimits,
  readReplay,
  type StepCodec,
  startRecording,
} from '@games/kernel';
import { formatAction, parseAction } from './action.ts';
import { Minesweeper } from './game.ts';
import { parseOptions, sizeOf } from './options.ts';
import { type ClockedSim, createSim } from './sim.ts';
import type { MinesweeperGame, MinesweeperOptions, MinesweeperTypes } from './types.ts';
import { formatView } from './view.ts';

export function createMinesweeper(options?: MinesweeperOptions): MinesweeperGame {
  return new Minesweeper(startRecording(definition, options));
}

/** Plays a replay through, from an object or JSON text, and returns a game that can go on. */
export function loadMinesweeper(replay: unknown, limits?: ReplayLimits): MinesweeperGame {
  return new Minesweeper(readReplay(definition, replay, limits));
}

const codec: StepCodec<MinesweeperTypes> = {
  timed: true,
  apply: (sim, action, at, events) => (sim as ClockedSim).advanceAt(action, at, events),
  format: formatAction,
  parse: parseAction,
  checkpointInterval(config) {
    // A digest reads every cell, so each step pays for at most four.
    const { width, height } = sizeOf(config);
    return Math.max(32, Math.ceil((width * height) / 4));
  },
  stepMs: () => 200,
};

export const definition: GameDefinition<MinesweeperTypes> = {
  name: 'minesweeper',
  rules: 1,
  codec,
  parseOptions,
  publicConfig: ({ seed: _seed, layout: _layout, ...known }) => Object.freeze(known),
  seats: () => 1,
  create: createMinesweeper,
  load: loadMinesweeper,
  createSim,
  toSteps: ([move]) => (Array.isArray(move) ? move : [move]),
  play: (game, command) => (game as MinesweeperGame).command(command),
  result: ({ status, revealed, elapsedMs }) => ({
    status,
    winner: null,
    scores: [revealed],
    elapsedMs,
  }),
  formatView,
};
