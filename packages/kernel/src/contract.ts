// The types that every game implements. Code that works for any game depends on these alone.

import type { Rng, Seed } from './random/rng.ts';

export type Status = 'ready' | 'playing' | 'won' | 'lost' | 'draw';

export function isOver(status: Status): status is 'won' | 'lost' | 'draw' {
  return status !== 'playing' && status !== 'ready';
}

/** A cell or a tile: `x` is its column and `y` its row, both from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** The types that differ from game to game. Generic code sees them as they are given here. */
export interface GameTypes {
  options: { readonly seed?: Seed };
  /** The options with every default filled in. */
  config: { readonly seed: string };
  /** The part of `config` that a player may know. */
  publicConfig: object;
  status: Status;
  view: { status: Status; width: number; height: number; rows: string[] };
  event: { type: string };
  refusal: string;
  /** What the recorded game takes for one step: a command, or an input for each seat. */
  step: unknown;
  /** What one bot answers to a view. */
  move: unknown;
}

export type MoveResult<T extends GameTypes = GameTypes> =
  { ok: true; events: T['event'][] } | { ok: false; code: T['refusal']; message: string };

/** The fast tier: the rules on typed arrays, with no record kept. */
export interface Sim<T extends GameTypes = GameTypes> {
  readonly status: T['status'];
  /** Plays one step, given an integer for each seat. Allocates nothing unless given `events`. */
  advance(actions: ArrayLike<number>, events?: T['event'][]): T['refusal'] | undefined;
  /** Copies the state of a game that has the same options, the seed apart. */
  copyFrom(other: Sim<T>): void;
  clone(): Sim<T>;
  /** Starts again with the same options and another seed. */
  reset(seed: Seed): void;
  /** What a player may see. Given an earlier view, it overwrites and returns that one. */
  view(reuse?: T['view']): T['view'];
  /** What one seat may see. It is less than `view` only in a game with fog. */
  viewFor(seat: number, reuse?: T['view']): T['view'];
  digest(): string;
}

/** A game that keeps its record. Each engine adds the method that plays a move. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly seed: string;
  /** The options with every default filled in. They make the same game again. */
  readonly config: T['config'];
  readonly status: T['status'];
  /** How many commands or ticks have been played. */
  readonly steps: number;
  /** What a player may see, as plain JSON that shares nothing with the game. */
  view(): T['view'];
  /** What one seat may see, and so what a bot is given. It is less than `view` only in fog. */
  viewFor(seat: number): T['view'];
  toText(): string;
  /** A hash of the whole logical state, hidden parts included and the host's clock not. */
  digest(): string;
  /** The record so far. `meta` defaults to that of the replay that the game was loaded from. */
  toReplay(meta?: Replay['meta']): Replay<T>;
  /** Takes back up to `count` steps, and returns how many. */
  undo(count?: number): number;
  /** An unrecorded copy on the fast tier. */
  toSim(): Sim<T>;
}

/** How a game stands, in terms that fit every game. */
export interface GameResult {
  status: Status;
  /** The seat that beat the others; `null` where seats do not play against each other. */
  winner: number | null;
  /** Only in a team game, where `winner` is `null`: the seats of the team that won, if one did. */
  winners?: number[];
  /** By seat. */
  scores: number[];
  /** Only in a game that the host times. */
  elapsedMs?: number;
}

export interface Checkpoint {
  step: number;
  digest: string;
}

/** A game as it is stored: its options, its seed and its moves. */
export interface Replay<T extends GameTypes = GameTypes> {
  format: number;
  game: string;
  rules: number;
  seed: string;
  config: T['config'];
  moves: string[];
  checkpoints: Checkpoint[];
  /** `null` while the game is unfinished. */
  result: GameResult | null;
  /** Free-form. Loading does not check it. */
  meta: Record<string, unknown>;
}

export interface ReplayLimits {
  /** Of the JSON text, in UTF-8. 64 MB unless given. */
  maxBytes?: number;
  /** Six million unless given. */
  maxSteps?: number;
  /**
   * The work of playing the moves, in units of about 10 ns: 600 million unless given, or more
   * if `maxSteps` is raised. Only Bomberman maps crowded with enemies, flames or bombs come near it.
   */
  maxWork?: number;
}

export interface BotContext<T extends GameTypes = GameTypes> {
  seat: number;
  rng: Rng;
  config: T['publicConfig'];
}

/** Called once for each game. What it returns is called with every view. */
export type Bot<T extends GameTypes = GameTypes> = (
  context: BotContext<T>,
) => (view: T['view']) => T['move'];

/** A bot that may take its time. */
export type AsyncBot<T extends GameTypes = GameTypes> = (
  context: BotContext<T>,
) => (view: T['view']) => T['move'] | PromiseLike<T['move']>;

/** All that simulations, viewers and reports need to know about a game. Only an engine makes one. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** The version of the rules. */
  readonly rules: number;
  /** Never set. It lets one engine's functions infer the types of another's definition. */
  readonly types?: T;
  /** The move with which a seat leaves the game to the others, in a game that has one. */
  readonly resignMove?: T['move'];
  /** Checks options and fills in their defaults. The result is frozen. */
  parseOptions(options: unknown): T['config'];
  /** The part of `config` that a bot is given. */
  publicConfig(config: T['config']): T['publicConfig'];
  seats(config: T['config']): number;
  /** How long to show a step that has no time of its own. */
  stepMs(config: T['config']): number;
  create(options?: T['options']): Game<T>;
  load(replay: unknown, limits?: ReplayLimits): Game<T>;
  /** The steps that one round of bot moves, one for each seat, stands for. */
  toSteps(moves: readonly T['move'][]): readonly T['step'][];
  /** Plays one step on a game that `create` or `load` made. */
  play(game: Game<T>, step: T['step']): MoveResult<T>;
  result(view: T['view']): GameResult;
  /** What `toText` gives, for any view. */
  formatView(view: T['view']): string;
}
