// The engine's public types.

import type { Bot, Game, GameTypes, MoveResult, Seed, Sim } from '@games/kernel';

export type Preset = 'easy' | 'medium' | 'hard' | 'easy9' | 'hard32';
export type FirstClick = 'safe' | 'opening' | 'any';
export type Placement = 'uniform' | 'spread';
export type Mark = 'flag' | 'question' | 'none';

export interface MinesweeperOptions {
  /** `easy` unless given. `beginner`, `intermediate` and `expert` name the first three. */
  readonly preset?: Preset | 'beginner' | 'intermediate' | 'expert';
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  /** `safe`: never a mine. `opening`: no mine on it or beside it. `any`: no protection. */
  readonly firstClick?: FirstClick;
  /** `uniform`: every layout is equally likely. `spread`: no mine touches more than two others. */
  readonly placement?: Placement;
  /** Whether `flag` cycles through `?`. */
  readonly questionMarks?: boolean;
  /** How many mines end the game: 1 unless given. A mine that does not stays on show as `X`. */
  readonly lives?: number;
  /** Rows of `*` and `.`: a fixed board, in place of the options on size and placement. */
  readonly layout?: readonly string[];
  readonly seed?: Seed;
}

/** How a board is drawn from a seed. */
export interface RandomBoard {
  readonly preset: Preset;
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly firstClick: FirstClick;
  readonly placement: Placement;
}

/** What a player may know of the options. Of a fixed `layout`, that is nothing. */
export interface MinesweeperPublicConfig extends Partial<RandomBoard> {
  readonly questionMarks: boolean;
  /** Only if there are several. */
  readonly lives?: number;
}

/** A board with a `layout` has none of the fields of a random one. */
export type MinesweeperConfig = {
  readonly questionMarks: boolean;
  /** Only if there are several. */
  readonly lives?: number;
  readonly seed: string;
} & (
  | (RandomBoard & { readonly layout?: undefined })
  | (Partial<Record<keyof RandomBoard, undefined>> & { readonly layout: readonly string[] })
);

export interface MinesweeperCommand {
  type: 'reveal' | 'flag' | 'chord';
  x: number;
  y: number;
  /** With `flag`: sets this mark, in place of the next in the cycle. */
  to?: Mark;
  /** The host's clock, in whole milliseconds. It may not run backwards. */
  at?: number;
}

export type MinesweeperStatus = 'ready' | 'playing' | 'won' | 'lost';

export type MinesweeperEvent =
  | { type: 'marked'; x: number; y: number; mark: Mark }
  | { type: 'opened'; cells: { x: number; y: number; count: number }[] }
  | { type: 'exploded'; x: number; y: number }
  | { type: 'ended'; status: 'won' | 'lost' };

export interface MinesweeperView {
  status: MinesweeperStatus;
  width: number;
  height: number;
  mines: number;
  /** Mines less flags. It may go below 0. */
  minesLeft: number;
  /** Only in a game with several lives. */
  livesLeft?: number;
  /** How many safe cells the player has opened. */
  revealed: number;
  clicks: number;
  elapsedMs: number;
  /**
   * `rows[y][x]` is `#` covered, `F` flag, `?`, a digit, or `X` for a mine that cost a life. Once
   * the game is over it is a digit, `F` flagged mine, `*` mine, `X` mine that went off or `!` wrong
   * flag.
   */
  rows: string[];
  /** Once the game is over: the board as the player last saw it, with no mine shown. */
  finalRows?: string[];
}

export type MinesweeperRefusal = 'game-over' | 'bad-command' | 'out-of-bounds';

/** Minesweeper's types, for the contract's generics: `Replay<MinesweeperTypes>` and the like. */
export interface MinesweeperTypes extends GameTypes {
  options: MinesweeperOptions;
  config: MinesweeperConfig;
  publicConfig: MinesweeperPublicConfig;
  status: MinesweeperStatus;
  view: MinesweeperView;
  event: MinesweeperEvent;
  refusal: MinesweeperRefusal;
  step: MinesweeperCommand;
  move: MinesweeperCommand | readonly MinesweeperCommand[];
}

export interface MinesweeperGame extends Game<MinesweeperTypes> {
  /** Plays a command. One that the rules refuse changes nothing. */
  command(command: MinesweeperCommand): MoveResult<MinesweeperTypes>;
}

export type MinesweeperSim = Sim<MinesweeperTypes>;
export type MinesweeperBot = Bot<MinesweeperTypes>;
