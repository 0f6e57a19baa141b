// The types of an environment for reinforcement learning, which are the same for every game.

import type { GameTypes, Replay } from '../contract.ts';
import type { Seed } from '../random/rng.ts';

/** When a game whose episode has ended starts its next one. These are Gymnasium's three modes. */
export type Autoreset = 'next-step' | 'same-step' | 'disabled';

export interface EnvSettings<T extends GameTypes, Rewards> {
  /** The game's options. Seeds are given to `reset`. */
  readonly options?: Omit<T['options'], 'seed'>;
  /** How many games are stepped together. One unless given. */
  readonly count?: number;
  /** `next-step` unless given. */
  readonly autoreset?: Autoreset;
  /** An episode is truncated after this many steps. */
  readonly maxSteps?: number;
  readonly rewards?: Readonly<Partial<Rewards>>;
}

/**
 * A batch of games. An agent is a seat that the caller plays. Every array has an item for each agent
 * of the first game, then for each of the second, and so on. `reset` and `step` update them in place,
 * so copy what you want to keep or to change.
 */
export interface Env<T extends GameTypes = GameTypes> {
  readonly count: number;
  /** The agents' seats, in the order that the arrays have them. */
  readonly seats: readonly number[];
  readonly config: T['publicConfig'];
  /** The names of an observation's planes, in order. */
  readonly planes: readonly string[];
  /** By plane, a number that none of its values is above. */
  readonly planeBounds: readonly number[];
  readonly observationShape: readonly [planes: number, height: number, width: number];
  /** An action is an integer from 0 to one less than this. */
  readonly actionCount: number;
  readonly observations: Uint8Array;
  /** For each action, 1 if it would have an effect. The others are accepted too. */
  readonly masks: Uint8Array;
  readonly rewards: Float64Array;
  /** 1 once the game is decided for the agent. */
  readonly terminated: Uint8Array;
  /** 1 if the episode reached `maxSteps` before that. */
  readonly truncated: Uint8Array;
  /** 1 if the agent has won. */
  readonly won: Uint8Array;
  /** Only under `same-step`: how an episode ended, for each game that the latest step restarted. */
  readonly finalObservations: Uint8Array;
  readonly finalMasks: Uint8Array;
  /** Starts an episode in every game. Game `i` is given `seed + i`. */
  reset(seed?: number): void;
  /** With no seed, the game's `n`th episode since it was given seed `s` has the seed `s/n`. */
  resetGame(index: number, seed?: Seed): void;
  /** Takes an action for each agent. If one is invalid, it throws and nothing changes. */
  step(actions: ArrayLike<number>): void;
  /** A game as it stands now, with no fog. */
  view(index: number): T['view'];
  digest(index: number): string;
  /** The latest episode in which a game took a step, so a reset does not lose it. */
  toReplay(index: number): Replay<T>;
}

/** Chooses an action from what an environment would show. The arrays are reused for its next turn. */
export type Policy = (observation: Uint8Array, mask: Uint8Array) => number | PromiseLike<number>;
