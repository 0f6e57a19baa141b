import type { Rng } from './rng.ts';
import type { Seed } from './seed.ts';

export type Status = 'ready' | 'playing' | 'won' | 'lost' | 'draw';

export function isOver(status: Status): boolean {
  return status !== 'playing' && status !== 'ready';
}

/** A cell or a tile: `x` is its column and `y` its row, both from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** The types that make one game differ from another. Code for any game uses these bounds. */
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
  /** Takes on the state of a game that has the same options, the seed apart. */
  copyFrom(other: Sim<T>): void;
  clone(): Sim<T>;
  /** Starts again with the same options and another seed. */
  reset(seed: Seed): void;
  /** What a player may see. Given an earlier view, it overwrites and returns that one. */
  view(reuse?: T['view']): T['view'];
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
  /** Free-form, and the only part that loading does not check. */
  meta: Record<string, unknown>;
}

export interface ReplayLimits {
  /** Of the JSON text, in UTF-8. 64 MB unless given. */
  maxBytes?: number;
  /** Six million unless given. */
  maxSteps?: number;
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
