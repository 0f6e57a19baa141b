// Minesweeper as an environment for reinforcement learning, in which each action reveals a cell.

import { isOver, readRecord } from '@games/kernel';
import {
  Batch,
  type Env,
  type EnvSettings,
  type GameOutput,
  readConfig,
  readRewards,
  SETTING_KEYS,
  type TaskGame,
} from '@games/kernel/env';
import { definition } from '../game/game.ts';
import { ClockedSim } from '../game/sim.ts';
import { makeAction, Verb } from '../rules/action.ts';
import { playAction } from '../rules/rules.ts';
import { sizeOf } from '../setup/options.ts';
import { allocateState, type State } from '../state/state.ts';
import type { MinesweeperConfig, MinesweeperTypes } from '../types.ts';
import { observeCoveredBoard, observeOpened, PLANES, toReveal } from './observe.ts';

/** A step's reward is the sum of these weights, each times how often it applied. */
export interface MinesweeperRewards {
  win: number;
  loss: number;
  step: number;
  /** For each safe cell that is opened. */
  cell: number;
  /** For choosing a cell that is open already, or a mine that has gone off. */
  wasted: number;
  /** For each mine that goes off, the last included. */
  lifeLost: number;
}

const DEFAULT_REWARDS: MinesweeperRewards = {
  win: 1,
  loss: -1,
  step: 0,
  cell: 0,
  wasted: 0,
  lifeLost: 0,
};

export function createEnv(
  settings?: EnvSettings<MinesweeperTypes, MinesweeperRewards>,
): Env<MinesweeperTypes> {
  const given = readRecord('settings', settings, SETTING_KEYS);
  const config = readConfig(definition, given.options);
  const weights = readRewards(given.rewards, DEFAULT_REWARDS);
  const { width, height } = sizeOf(config);
  return new Batch(
    {
      definition,
      config,
      seats: [0],
      planes: PLANES,
      planeBounds: PLANES.map(() => 1),
      observationShape: [PLANES.length, height, width],
      actionCount: width * height,
      ticksPerStep: 1,
      // An agent that keeps to the mask never needs more.
      defaultMaxSteps: width * height,
      createGame: (output) => new EnvGame(config, weights, output),
      toMove: (action) => toReveal(action, width),
    },
    given,
  );
}

class EnvGame implements TaskGame<MinesweeperTypes> {
  readonly sim: ClockedSim;
  readonly #state: State;
  readonly #weights: MinesweeperRewards;
  readonly #output: GameOutput;

  constructor(config: MinesweeperConfig, weights: MinesweeperRewards, output: GameOutput) {
    this.#state = allocateState(config);
    this.sim = new ClockedSim(this.#state);
    this.#weights = weights;
    this.#output = output;
  }

  start(seed: string): void {
    this.sim.reset(seed);
    observeCoveredBoard(this.#output.observations, this.#output.masks);
  }

  play(actions: Int32Array, first: number): void {
    const state = this.#state;
    const weights = this.#weights;
    const { observations, masks, rewards, terminated, won, log } = this.#output;
    const { width } = state.board;
    const action = actions[first];
    const { revealed, livesLeft } = state;
    log.add(action);
    playAction(state, makeAction(Verb.Reveal, action % width, (action / width) | 0), undefined);
    const opened = state.revealed - revealed;
    const livesLost = livesLeft - state.livesLeft;
    observeOpened(state.board, action, opened, observations, masks);

    rewards[0] += weights.step + weights.cell * opened + weights.lifeLost * livesLost;
    if (isOver(state.status)) {
      terminated[0] = 1;
      won[0] = Number(state.status === 'won');
      rewards[0] += won[0] === 1 ? weights.win : weights.loss;
    } else if (livesLost > 0) {
      masks[action] = 0;
    } else if (opened === 0) {
      rewards[0] += weights.wasted;
    }
  }
}
