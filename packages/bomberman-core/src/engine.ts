import type { Engine } from '@games/kernel';
import { formatActions, parseActions } from './actions.ts';
import { parseOptions } from './options.ts';
import { createSim, StateSim } from './sim.ts';
import { formatView } from './text.ts';
import type { BombermanTypes } from './types.ts';

/** Ten seconds at the realtime pace. A digest costs far less than that many ticks. */
const CHECKPOINT_TICKS = 600;

export const engine: Engine<BombermanTypes> = {
  name: 'bomberman',
  rules: 1,
  timed: false,
  parseOptions,
  createSim,
  applyStep: (sim, actions, _at, events) => StateSim.play(sim as StateSim, actions, events),
  formatStep: (actions, config) => formatActions(actions, config.players),
  parseStep: (text, config) => parseActions(text, config.players),
  checkpointInterval: () => CHECKPOINT_TICKS,
  result: ({ status, winner, players }) => ({
    status,
    winner,
    scores: players.map(({ score }) => score),
  }),
  formatView,
};
