// Bomberman as an environment for reinforcement learning: reads the settings, and makes the batch.

import { isRecord, readRecord } from '@games/kernel';
import {
  Batch,
  type Env,
  type EnvSettings,
  readConfig,
  readRewards,
  SETTING_KEYS,
} from '@games/kernel/env';
import { observationPlanes } from '../bots/observe.ts';
import { definition } from '../game/game.ts';
import { toInput } from '../game/inputs.ts';
import { createSetup } from '../setup/setup.ts';
import type { BombermanTypes } from '../types.ts';
import { countActions, readFrameSkip } from './actions.ts';
import { BotView } from './bot-view.ts';
import { type BombermanRewards, EnvGame } from './game.ts';
import { MaskWriter } from './mask.ts';
import { Observer } from './observe.ts';
import { type Opponent, readBots, readSeats } from './seating.ts';

export interface BombermanEnvSettings extends EnvSettings<BombermanTypes, BombermanRewards> {
  /** The seats that the caller plays. `[0]` unless given. */
  readonly seats?: readonly number[] | 'all';
  /** One bot for all the other seats, teammates too, or one for each. `hunter` unless given. */
  readonly opponents?: Opponent | readonly Opponent[];
  /** The ticks in a step. A move is held throughout, and buttons are pressed on the first only. */
  readonly frameSkip?: number;
}

const KEYS = [...SETTING_KEYS, 'seats', 'opponents', 'frameSkip'];

const DEFAULT_REWARDS: BombermanRewards = {
  win: 1,
  loss: -1,
  draw: 0,
  step: 0,
  score: 0,
  upgrade: 0,
  lifeLost: 0,
  rivalOut: 0,
};

/** Longer than a battle on the default map at either pace, sudden death included. */
const DEFAULT_MAX_TICKS = 10_000;

/** The planes that hold a timer, an amount or a code. The others hold only 0 and 1. */
const NUMERIC_PLANE =
  /ticks|lives|bombs-left|facing|sliding|conveyor|teleporter|disease|^(?!power-up).*range|^(enemies|boss|teammates|rivals)/;
const LARGEST_BYTE = 255;

/** Unless the options say otherwise, the game is a battle at the pace `turns`. */
export function createEnv(settings?: BombermanEnvSettings): Env<BombermanTypes> {
  const given = readRecord('settings', settings, KEYS);
  const config = readConfig(definition, withDefaults(given.options));
  const seats = readSeats(given.seats, config.players);
  const bots = readBots(given.opponents, config.players, seats);
  const frameSkip = readFrameSkip(given.frameSkip);
  const weights = readRewards(given.rewards, DEFAULT_REWARDS);
  const setup = createSetup(config);
  const planes = observationPlanes(config);
  const shared = {
    setup,
    publicConfig: definition.publicConfig(config),
    seats,
    bots,
    frameSkip,
    weights,
    observer: new Observer(setup, planes),
    maskWriter: new MaskWriter(setup),
    botView: new BotView(),
  };
  return new Batch(
    {
      definition,
      config,
      seats,
      planes,
      planeBounds: planes.map((name) => (NUMERIC_PLANE.test(name) ? LARGEST_BYTE : 1)),
      observationShape: [planes.length, config.height, config.width],
      actionCount: countActions(setup.isParty),
      ticksPerStep: frameSkip,
      defaultMaxSteps: Math.ceil(DEFAULT_MAX_TICKS / frameSkip),
      createGame: (output) => new EnvGame(shared, output),
      toMove: toInput,
    },
    given,
  );
}

function withDefaults(options: unknown = {}): unknown {
  if (!isRecord(options)) return options;
  const { mode = 'battle', pace = 'turns' } = options;
  return { ...options, mode, pace };
}
