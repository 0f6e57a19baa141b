// The recorded game, and the definition through which generic code uses Bomberman.

import {
  createRng,
  defineGame,
  type Engine,
  type GameDefinition,
  GameError,
  isIntegerIn,
  type MoveResult,
  mustBe,
  RecordedGame,
  type ReplayLimits,
  readReplay,
  startRecording,
} from '@games/kernel';
import { headingsOfStep, stepWordsFor, toStepCode } from '../rules/actions.ts';
import { CHECKPOINT_TICKS, MAX_STEP_TICKS } from '../setup/constants.ts';
import { hasNoRoomForEnemy } from '../setup/maps.ts';
import { parseOptions, publicConfig, tickMsOf } from '../setup/options.ts';
import { isPartyGame } from '../setup/setup.ts';
import { LASTING_ITEMS, LIMITS } from '../setup/tables.ts';
import type { BombermanEvent, BombermanGame, BombermanOptions, BombermanTypes } from '../types.ts';
import { formatView } from '../view/text.ts';
import { formatStep, parseStep, RESIGN, readInputs, toAction } from './inputs.ts';
import { createSim, StateSim } from './sim.ts';

const engine: Engine<BombermanTypes> = {
  name: 'bomberman',
  rules: 1,
  timed: false,
  parseOptions,
  createSim,
  applyStep: (sim, code, _at, events) => StateSim.play(sim as StateSim, code, events),
  workOf: (sim) => StateSim.workOf(sim as StateSim),
  findRefusedSeat: (inputs) => inputs.findIndex((input) => toAction(input) < 0),
  formatStep: (code, config) => formatStep(code, config.players),
  parseStep: (text, config) => parseStep(text, config.players),
  stepWords: (config) => stepWordsFor(config.players),
  checkpointInterval: () => CHECKPOINT_TICKS,
  result: ({ status, winner, winners, players }) => ({
    status,
    winner,
    ...(winners && { winners }),
    scores: players.map(({ score }) => score),
  }),
  formatView,
};

export const definition: GameDefinition<BombermanTypes> = /* @__PURE__ */ defineGame(engine, {
  resignMove: RESIGN,
  publicConfig,
  seats: (config) => config.players,
  stepMs: tickMsOf,
  create: createBomberman,
  load: loadBomberman,
  toSteps: (moves) => [moves],
  play: (game, inputs) => (game as BombermanGame).step(inputs),
});

export function createBomberman(options?: BombermanOptions): BombermanGame {
  return new RecordedBomberman(startRecording(engine, options));
}

/** Checks a replay, given as an object or as JSON text, and returns a game that can go on. */
export function loadBomberman(replay: unknown, limits?: ReplayLimits): BombermanGame {
  return new RecordedBomberman(readReplay(engine, replay, limits));
}

class RecordedBomberman extends RecordedGame<BombermanTypes> implements BombermanGame {
  readonly #isParty = isPartyGame(this.config);

  step(inputs: BombermanTypes['step'] = [], ticks = 1): MoveResult<BombermanTypes> {
    if (this.status !== 'playing') {
      return { ok: false, code: 'game-over', message: `the game is over: ${this.status}` };
    }
    const { players } = this.config;
    const first = readInputs(inputs, players, this.#isParty);
    if (typeof first === 'string') return { ok: false, code: 'bad-input', message: first };
    if (!isIntegerIn(ticks, 1, MAX_STEP_TICKS)) {
      const message = mustBe('ticks', `an integer from 1 to ${MAX_STEP_TICKS}`, ticks);
      return { ok: false, code: 'bad-input', message };
    }
    const events: BombermanEvent[] = [];
    this.record(first, undefined, events);
    for (let tick = 1; tick < ticks && this.status === 'playing'; tick++) {
      this.record(toStepCode(headingsOfStep(first), 0, players), undefined, events);
    }
    return { ok: true, events };
  }

  nextLevel(): BombermanGame {
    const { mode, pace, players, level, width, height, map, rules, items, arena } = this.config;
    if (mode !== 'classic' || this.status !== 'won') {
      const actual = mode === 'classic' ? `this one is ${this.status}` : 'this is a battle';
      throw new GameError('impossible', `only a won classic game has a next level; ${actual}`);
    }
    const carry = this.view().players.map((player) => {
      const { lives, score, bombs, range, moveTicks, kick } = player;
      const lasting = Object.fromEntries(LASTING_ITEMS.map((item) => [item, player[item]]));
      return {
        lives,
        score: Math.min(score, LIMITS.score.max),
        bombs,
        range,
        moveTicks,
        kick,
        ...lasting,
      };
    });
    // The next seed is a hash of this one, so that it never grows and does not show this one.
    const rng = createRng(this.seed, 'next level');
    return createBomberman({
      pace,
      players,
      level: Math.min(level + 1, LIMITS.level.max),
      // A drawn map, or a boss's, may have a size that the next one cannot.
      ...(!map && !hasNoRoomForEnemy(this.config) && { width, height }),
      ...(arena && { arena }),
      ...(items && { items }),
      rules,
      carry,
      seed: Array.from({ length: 32 }, () => rng.int(16).toString(16)).join(''),
    });
  }
}
