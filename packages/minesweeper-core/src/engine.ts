import type { Engine } from '@games/kernel';
import { formatAction, parseAction } from './action.ts';
import { parseOptions, sizeOf } from './options.ts';
import { type ClockedSim, createSim } from './sim.ts';
import type { MinesweeperTypes } from './types.ts';
import { formatView } from './view.ts';

export const engine: Engine<MinesweeperTypes> = {
  name: 'minesweeper',
  rules: 1,
  timed: true,
  parseOptions,
  createSim,
  applyStep: (sim, action, at, events) => (sim as ClockedSim).advanceAt(action, at, events),
  formatStep: formatAction,
  parseStep: parseAction,
  checkpointInterval(config) {
    // A digest reads every cell, so each step pays for at most four.
    const { width, height } = sizeOf(config);
    return Math.max(32, Math.ceil((width * height) / 4));
  },
  result: ({ status, revealed, elapsedMs }) => ({
    status,
    winner: null,
    scores: [revealed],
    elapsedMs,
  }),
  formatView,
};
