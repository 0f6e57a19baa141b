import type { Rng } from './rng.ts';
import type { Seed } from './seed.ts';

export type Status = 'ready' | 'playing' | 'won' | 'lost' | 'draw';

export function isOver(status: Status): boolean {
  return status !== 'playing' && status !== 'ready';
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

/** How a game's steps are recorded. A step is held as one 31-bit integer, its code. */
export interface StepCodec<T extends GameTypes = GameTypes> {
  /** Timed steps may carry the host's clock. Untimed ones are ticks, and are run-length coded. */
  readonly timed: boolean;
  /** Plays a step on a sim that `createSim` made. A refusal changes nothing. */
  apply(
    sim: Sim<T>,
    code: number,
    at: number | undefined,
    events?: T['event'][],
  ): T['refusal'] | undefined;
  /** A step as a replay spells it. The text holds no `*` and no `+`. */
  format(code: number, config: T['config']): string;
  parse(text: string, config: T['config']): number | undefined;
  /** Steps between two digests. It grows with the state, so that loading stays linear. */
  checkpointInterval(config: T['config']): number;
  /** How long a viewer shows a step that has no time of its own. */
  stepMs(config: T['config']): number;
}

/** All that replays, simulations and reports need to know about a game. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** The version of the rules. */
  readonly rules: number;
  readonly codec: StepCodec<T>;
  /** Never set. It lets one engine's functions infer the types of another's definition. */
  readonly types?: T;
  /** Checks options and fills in their defaults. The result is frozen. */
  parseOptions(options: unknown): T['config'];
  publicConfig(config: T['config']): T['publicConfig'];
  seats(config: T['config']): number;
  create(options?: T['options']): Game<T>;
  load(replay: unknown, limits?: ReplayLimits): Game<T>;
  /** Starts a game on the fast tier, from options that `parseOptions` returned. */
  createSim(config: T['config']): Sim<T>;
  /** The steps that one round of bot moves, one for each seat, stands for. */
  toSteps(moves: readonly T['move'][]): readonly T['step'][];
  /** Plays one step on a game that `create` or `load` made. */
  play(game: Game<T>, step: T['step']): MoveResult<T>;
  result(view: T['view']): GameResult;
  formatView(view: T['view']): string;
}
