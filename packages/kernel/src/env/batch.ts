// Steps many games together: seeds, episodes, truncation, autoreset and the arrays of results. An
// engine supplies the `Task`, which plays and observes one game.

import { MAX_REPLAY_STEPS } from '../constants.ts';
import type { GameDefinition, GameTypes, Replay, Sim } from '../contract.ts';
import { badOption, GameError } from '../error.ts';
import { parseSeed, readSeed, type Seed } from '../random/rng.ts';
import { isIntegerIn, readChoice, readInteger, readRecord, type Unchecked } from '../validate.ts';
import { EpisodeLog } from './episode-log.ts';
import type { Autoreset, Env } from './types.ts';

const MAX_GAMES = 2 ** 16;
const MAX_OBSERVATION_BYTES = 2 ** 30;

/** The settings that every game's environment has. */
export const SETTING_KEYS = ['options', 'count', 'autoreset', 'maxSteps', 'rewards'];

/** One game's part of each of the batch's arrays, and its log. */
export interface GameOutput
  extends Pick<Env, 'observations' | 'masks' | 'rewards' | 'terminated' | 'won'> {
  readonly log: EpisodeLog;
}

/** Both methods leave the agents' observations and masks up to date. */
export interface TaskGame<T extends GameTypes> {
  readonly sim: Sim<T>;
  start(seed: string): void;
  /** Plays the agents' actions from `actions[first]` on. Logs them, and adds to rewards and flags. */
  play(actions: Int32Array, first: number): void;
}

export interface Task<T extends GameTypes>
  extends Pick<Env<T>, 'seats' | 'planes' | 'planeBounds' | 'observationShape' | 'actionCount'> {
  readonly definition: GameDefinition<T>;
  readonly config: T['config'];
  /** How many of a replay's steps one step of the environment can take. */
  readonly ticksPerStep: number;
  readonly defaultMaxSteps: number;
  createGame(output: GameOutput): TaskGame<T>;
  toMove(action: number): T['move'];
}

interface Slot<T extends GameTypes> {
  readonly game: TaskGame<T>;
  readonly output: GameOutput;
  /** The seed that it was last given, and how many episodes have followed that one. */
  givenSeed: string | undefined;
  episode: number;
  seed: string;
  steps: number;
  isOver: boolean;
}

/** An environment's options have no seed, which would make every episode the same. */
export function readConfig<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: unknown,
): T['config'] {
  const config = definition.parseOptions(options);
  const seed = (options as Unchecked | undefined)?.seed;
  if (seed !== undefined) throw badOption('seed', 'given to reset, not as an option', seed);
  return config;
}

export function readRewards<Name extends string>(
  value: unknown,
  defaults: Readonly<Record<Name, number>>,
): Record<Name, number> {
  const weights: Record<string, number> = { ...defaults };
  for (const [name, weight] of Object.entries(readRecord('rewards', value, Object.keys(weights)))) {
    if (weight === undefined) continue;
    if (!Number.isFinite(weight)) throw badOption(`rewards.${name}`, 'a finite number', weight);
    weights[name] = weight as number;
  }
  return weights;
}

export function checkAction(action: unknown, actionCount: number): number {
  if (isIntegerIn(action, 0, actionCount - 1)) return action;
  throw badOption('action', `an integer from 0 to ${actionCount - 1}`, action);
}

export class Batch<T extends GameTypes> implements Env<T> {
  readonly count: number;
  readonly seats: readonly number[];
  readonly config: T['publicConfig'];
  readonly planes: readonly string[];
  readonly planeBounds: readonly number[];
  readonly observationShape: Env['observationShape'];
  readonly actionCount: number;
  readonly observations: Uint8Array;
  readonly masks: Uint8Array;
  readonly rewards: Float64Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly won: Uint8Array;
  readonly finalObservations: Uint8Array;
  readonly finalMasks: Uint8Array;
  readonly #task: Task<T>;
  readonly #autoreset: Autoreset;
  readonly #maxSteps: number;
  readonly #slots: Slot<T>[];
  readonly #actions: Int32Array;

  constructor(task: Task<T>, settings: Unchecked) {
    const [planes, height, width] = task.observationShape;
    const gameBytes = task.seats.length * planes * height * width;
    const mostGames = Math.min(Math.floor(MAX_OBSERVATION_BYTES / gameBytes), MAX_GAMES);
    // An episode must not be longer than a replay can be.
    const mostSteps = Math.floor(MAX_REPLAY_STEPS / task.ticksPerStep);
    const modes = ['next-step', 'same-step', 'disabled'] as const;
    this.count = readInteger('count', settings.count, 1, mostGames, 1);
    this.#autoreset = readChoice('autoreset', settings.autoreset, modes, 'next-step');
    this.#maxSteps = readInteger('maxSteps', settings.maxSteps, 1, mostSteps, task.defaultMaxSteps);
    this.#task = task;
    this.seats = Object.freeze([...task.seats]);
    this.config = task.definition.publicConfig(task.config);
    this.planes = task.planes;
    this.planeBounds = task.planeBounds;
    this.observationShape = task.observationShape;
    this.actionCount = task.actionCount;

    const agents = this.count * task.seats.length;
    const keepsFinal = this.#autoreset === 'same-step';
    this.observations = new Uint8Array(this.count * gameBytes);
    this.masks = new Uint8Array(agents * task.actionCount);
    this.rewards = new Float64Array(agents);
    this.terminated = new Uint8Array(agents);
    this.truncated = new Uint8Array(agents);
    this.won = new Uint8Array(agents);
    this.finalObservations = new Uint8Array(keepsFinal ? this.observations.length : 0);
    this.finalMasks = new Uint8Array(keepsFinal ? this.masks.length : 0);
    this.#actions = new Int32Array(agents);
    this.#slots = Array.from({ length: this.count }, (_, index) => this.#createSlot(index));
  }

  reset(seed?: number): void {
    const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;
    if (seed !== undefined)
      readInteger('seed', seed, MIN_SAFE_INTEGER, MAX_SAFE_INTEGER - this.count + 1);
    for (let index = 0; index < this.count; index++)
      this.resetGame(index, seed === undefined ? undefined : seed + index);
  }

  resetGame(index: number, seed?: Seed): void {
    const slot = this.#slots[readInteger('index', index, 0, this.count - 1)] as Slot<T>;
    if (seed !== undefined || slot.givenSeed === undefined) {
      slot.givenSeed = seed === undefined ? readSeed(undefined) : parseSeed(seed);
      slot.episode = 0;
    }
    this.#clearResults(index);
    this.#startEpisode(slot);
  }

  step(actions: ArrayLike<number>): void {
    this.#readActions(actions);
    for (let index = 0; index < this.count; index++) {
      const slot = this.#slots[index] as Slot<T>;
      // An agent that is out stays terminated while the others play on.
      if (slot.isOver || slot.steps === 0) this.#clearResults(index);
      if (slot.isOver) this.#startEpisode(slot);
      else this.#stepGame(slot, index);
    }
  }

  view(index: number): T['view'] {
    return this.#startedSlot(index).game.sim.view();
  }

  digest(index: number): string {
    return this.#startedSlot(index).game.sim.digest();
  }

  toReplay(index: number): Replay<T> {
    const { definition, config, toMove } = this.#task;
    return this.#startedSlot(index).output.log.toReplay(definition, config, toMove);
  }

  #createSlot(index: number): Slot<T> {
    const partOf = <Numbers extends Uint8Array | Float64Array>(array: Numbers): Numbers => {
      const size = array.length / this.count;
      return array.subarray(index * size, (index + 1) * size) as Numbers;
    };
    const output: GameOutput = {
      observations: partOf(this.observations),
      masks: partOf(this.masks),
      rewards: partOf(this.rewards),
      terminated: partOf(this.terminated),
      won: partOf(this.won),
      log: new EpisodeLog(),
    };
    const game = this.#task.createGame(output);
    return { game, output, givenSeed: undefined, episode: 0, seed: '', steps: 0, isOver: false };
  }

  #startedSlot(index: number): Slot<T> {
    const slot = this.#slots[readInteger('index', index, 0, this.count - 1)] as Slot<T>;
    if (slot.givenSeed !== undefined) return slot;
    throw new GameError('impossible', `game ${index} has not started; reset it first`);
  }

  #readActions(actions: ArrayLike<number>): void {
    const { length } = this.#actions;
    if (actions?.length !== length) {
      throw badOption('actions', `a list with one for each agent (${length})`, actions);
    }
    for (let agent = 0; agent < length; agent++)
      this.#actions[agent] = checkAction(actions[agent], this.actionCount);
    for (let index = 0; index < this.count; index++) {
      if (this.#startedSlot(index).isOver && this.#autoreset === 'disabled') {
        throw new GameError('impossible', `the episode of game ${index} is over; reset it first`);
      }
    }
  }

  #clearResults(index: number): void {
    const agents = this.#task.seats.length;
    for (let agent = index * agents; agent < (index + 1) * agents; agent++) {
      this.rewards[agent] = 0;
      this.terminated[agent] = 0;
      this.truncated[agent] = 0;
      this.won[agent] = 0;
    }
  }

  #startEpisode(slot: Slot<T>): void {
    slot.seed = slot.episode === 0 ? `${slot.givenSeed}` : `${slot.givenSeed}/${slot.episode}`;
    slot.episode++;
    slot.steps = 0;
    slot.isOver = false;
    // The log keeps the previous episode until this one's first step, so a reset loses no replay.
    if (slot.output.log.isEmpty) slot.output.log.begin(slot.seed);
    slot.game.start(slot.seed);
  }

  #stepGame(slot: Slot<T>, index: number): void {
    const { game, output } = slot;
    const agents = this.#task.seats.length;
    const first = index * agents;
    if (slot.steps++ === 0) output.log.begin(slot.seed);
    for (let agent = first; agent < first + agents; agent++) this.rewards[agent] = 0;
    game.play(this.#actions, first);

    slot.isOver = true;
    for (let agent = first; agent < first + agents; agent++) {
      if (this.terminated[agent] === 1) continue;
      if (slot.steps === this.#maxSteps) this.truncated[agent] = 1;
      else slot.isOver = false;
    }
    if (slot.isOver && this.#autoreset === 'same-step') {
      this.finalObservations.set(output.observations, index * output.observations.length);
      this.finalMasks.set(output.masks, index * output.masks.length);
      this.#startEpisode(slot);
    }
  }
}
