// What a game gives the command line. Every generic command is written against this.

import type { AsyncBot, Bot, GameDefinition, GameTypes, Point } from '@games/kernel/contract';
import type { RoundChannel } from '@games/netcode';

/** The part of JSON Schema that describes an engine's options. */
export interface OptionSchema {
  description?: string;
  type?: string | string[];
  enum?: readonly string[];
  anyOf?: readonly OptionSchema[];
  items?: OptionSchema;
  properties?: OptionSchemas;
  additionalProperties?: false;
}

export type OptionSchemas = Readonly<Record<string, OptionSchema>>;

/** A view as a terminal shows it. */
export interface Picture {
  /** Two columns wide, in colour. */
  cell(x: number, y: number): string;
  caption: string[];
  /** What to keep in sight when the board is larger than the terminal. */
  focus?: Point;
}

/** A character, or a name such as `up`, `enter` or `click`. A click has the cell that it hit. */
export interface Key {
  name: string;
  cell?: Point;
}

/** Turns keys into the moves of seat 0. */
export interface Controls<T extends GameTypes = GameTypes> {
  readonly help: string;
  /** Only in a real-time game: when `takeMove` will next have a move, whatever the keys. */
  readonly nextTickMs?: number;
  /** Given if the player points at cells, by keys or with the mouse. */
  readonly cursor?: Point;
  press(key: Key, view: T['view'], nowMs: number): void;
  /** The move that the keys so far ask for, if they ask for one. */
  takeMove(view: T['view'], nowMs: number): T['move'] | undefined;
}

/** A scenario's move: one step, and then `hold.step` repeated, unless the game ends first. */
export interface ScenarioMove<T extends GameTypes = GameTypes> {
  step: T['step'];
  hold?: { step: T['step']; times: number };
}

export type CreatePlayer<T extends GameTypes = GameTypes> = (
  seat: number,
  config: T['publicConfig'],
) => ReturnType<AsyncBot<T>>;

/** What `host` and `join` know of a game. */
export interface OnlinePlugin<T extends GameTypes = GameTypes> {
  /** Where a room's `--set` differs from the engine's. */
  readonly settings: Pick<GamePlugin, 'options' | 'drawnOption'>;
  /** A room's settings, which the server checks, and how many seats it has. */
  planRoom(
    given: Record<string, unknown>,
    players: number | undefined,
  ): { settings: Record<string, unknown>; seats: number };
  /** Plays a seat over one connection to a round, and returns the function that stops it. */
  play(
    round: RoundChannel,
    createPlayer: CreatePlayer<T>,
    onError: (error: unknown) => void,
  ): () => void;
}

/** What the command line knows of a game, beyond its definition. */
export interface GamePlugin<T extends GameTypes = GameTypes> {
  readonly definition: GameDefinition<T>;
  /** Every option but `seed`. It gives `--set` its spellings, and editors their completions. */
  readonly options: OptionSchemas;
  /** The option that holds a drawing as rows of text, if the game has one. */
  readonly drawnOption?: string;
  /** Reads that option, and any that were saved with it, from the file in `--set option=@FILE`. */
  readDrawing?(path: string): Promise<Record<string, unknown>>;
  /** Another program's recording as a replay, or `undefined` if the file is no such recording. */
  importRecording?(bytes: Uint8Array, path: string): Promise<object | undefined>;
  /** Whether the seats play against each other, so that a simulation rotates the bots. */
  hasRivals(config: T['config']): boolean;
  /** The options of a tournament, from those that were given. */
  tournamentOptions?(given: Record<string, unknown>): Record<string, unknown>;
  /** Whether a seat is out of a game that goes on. A tournament asks it for no more moves. */
  isOut?(view: T['view'], seat: number): boolean;
  loadBots(): Promise<Record<string, Bot<T>>>;
  /**
   * Each built-in bot's version, 1 unless given. Raise it whenever the bot's play changes, so that
   * old results are not resumed or merged with new ones. `built-in.test.ts` fails until then.
   */
  readonly botVersions?: Readonly<Record<string, number>>;
  /** The built-in bot that a person plays with, unless another is named. */
  readonly companion: string;
  /** The engine's entry points by name, for bots that import them without installing them. */
  loadModules(): Promise<Record<string, object>>;
  /** Only for a game that the server hosts. */
  loadOnline?(): Promise<OnlinePlugin<T>>;
  /** Reads a scenario's move, which is in lower case. */
  parseMove(text: string): ScenarioMove<T> | undefined;
  readonly moveExamples: readonly string[];
  paint(view: T['view']): Picture;
  createControls(config: T['config']): Controls<T>;
}

/** Checks a plug-in against its game's types, and then hides them from the generic commands. */
export function definePlugin<T extends GameTypes>(plugin: GamePlugin<T>): GamePlugin {
  // This is safe because a game's views and moves only ever go back to that same game.
  return plugin as unknown as GamePlugin;
}
