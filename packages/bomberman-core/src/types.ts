// The plain data that goes into a game and comes out of it.

import type { Bot, Game, GameTypes, MoveResult, Point, Seed, Sim } from '@games/kernel';

export type Mode = 'classic' | 'battle';
export type Pace = 'realtime' | 'turns';
export type Direction = 'up' | 'down' | 'left' | 'right';
export type EnemyKind = 'drifter' | 'stalker' | 'tracker' | 'evader';
export type PowerUpKind = 'bomb' | 'range' | 'speed' | 'kick';
export type BombermanStatus = 'playing' | 'won' | 'lost' | 'draw';

export interface Rules {
  lives: number;
  bombs: number;
  range: number;
  fuseTicks: number;
  flameTicks: number;
  invulnerableTicks: number;
  moveTicks: number;
  dropPercent: number;
  blockPercent: number;
  suddenDeathTick: number;
  closeTicks: number;
}

/** What a player takes from one level to the next. */
export interface Carry {
  lives: number;
  score: number;
  /** How many the player may have on the map at once. */
  bombs: number;
  range: number;
  moveTicks: number;
  kick: boolean;
}

export interface BombermanOptions {
  readonly mode?: Mode;
  readonly pace?: Pace;
  readonly players?: number;
  readonly level?: number;
  readonly width?: number;
  readonly height?: number;
  /** Rows of text in place of a generated map. */
  readonly map?: readonly string[];
  readonly rules?: Readonly<Partial<Rules>>;
  /** By seat. A seat with no lives stays out. */
  readonly carry?: readonly Readonly<Partial<Carry>>[];
  readonly seed?: Seed;
}

/** What a player may know of the options. */
export interface BombermanPublicConfig {
  readonly mode: Mode;
  readonly pace: Pace;
  readonly players: number;
  readonly level: number;
  readonly width: number;
  readonly height: number;
  readonly map?: readonly string[];
  readonly rules: Readonly<Rules>;
  readonly carry?: readonly Readonly<Carry>[];
}

export interface BombermanConfig extends BombermanPublicConfig {
  readonly seed: string;
}

/** What one seat does in a tick. */
export interface Input {
  readonly move?: Direction;
  readonly bomb?: boolean;
}

export interface MoverView extends Point {
  facing: Direction;
  /** How far it is from its tile's centre, in tiles: from −0.5 to 0.5. */
  dx: number;
  dy: number;
  /** How long the move under way takes in all. 0 at a tile's centre. */
  strideTicks: number;
  /** Ticks until that move ends at a tile's centre. */
  strideTicksLeft: number;
}

/** A player who is out has no lives, and stays where that happened. */
export interface PlayerView extends MoverView, Carry {
  /** How many more bombs the player may place now. */
  bombsLeft: number;
  invulnerableTicks: number;
}

export interface EnemyView extends MoverView {
  /** The same for as long as the enemy lives. */
  id: number;
  kind: EnemyKind;
  moveTicks: number;
}

export interface BombView extends Point {
  /** The same for as long as the bomb lasts, wherever it slides. */
  id: number;
  owner: number;
  range: number;
  /** Ticks until it goes off, unless a blast reaches it first. */
  fuseTicks: number;
  sliding: Direction | null;
  dx: number;
  dy: number;
}

export interface FlameView extends Point {
  /** Ticks until it is out. */
  ticks: number;
  /** By seat, ticks until that seat's part in it is over: 0 for a seat that has none. */
  ownerTicks: number[];
  /** A `cross` is where a bomb went off, or where a row of flame meets a column. */
  shape: 'horizontal' | 'vertical' | 'cross';
}

export interface PowerUpView extends Point {
  kind: PowerUpKind;
}

/** A wall that falls in the step that makes `tick`. */
export interface ClosingWall extends Point {
  tick: number;
}

export interface BombermanView {
  status: BombermanStatus;
  /** The seat that won a battle. */
  winner: number | null;
  tick: number;
  level: number;
  width: number;
  height: number;
  /** Terrain only: `#` wall, `+` block (a burning one too), `.` floor. */
  rows: string[];
  /** By seat. */
  players: PlayerView[];
  enemies: EnemyView[];
  /** Oldest first. */
  bombs: BombView[];
  flames: FlameView[];
  powerUps: PowerUpView[];
  /** Soonest first. */
  closing: ClosingWall[];
}

/** What happened on a tile. */
export type TileEvent =
  | { type: 'power-up-appeared'; kind: PowerUpKind }
  | { type: 'bomb-placed'; seat: number }
  | { type: 'bomb-kicked'; seat: number; direction: Direction }
  | { type: 'power-up-taken'; seat: number; kind: PowerUpKind }
  | { type: 'exploded'; seat: number; tiles: Point[] }
  | { type: 'block-destroyed'; seat: number }
  | { type: 'power-up-destroyed'; kind: PowerUpKind }
  | { type: 'wall-fell' }
  | { type: 'player-hit'; seat: number; lives: number }
  | { type: 'player-out'; seat: number }
  | { type: 'enemy-killed'; id: number; kind: EnemyKind; seats: number[] };

export type BombermanEvent =
  | (TileEvent & Point & { tick: number })
  | { type: 'ended'; tick: number; status: BombermanStatus; winner: number | null };

export type BombermanRefusal = 'game-over' | 'bad-input';

/** Fills in the shared generic types, as in `Bot<BombermanTypes>` or `Replay<BombermanTypes>`. */
export interface BombermanTypes extends GameTypes {
  options: BombermanOptions;
  config: BombermanConfig;
  publicConfig: BombermanPublicConfig;
  status: BombermanStatus;
  view: BombermanView;
  event: BombermanEvent;
  refusal: BombermanRefusal;
  /** By seat. A seat with no input is idle. */
  step: readonly (Input | null | undefined)[];
  move: Input | null | undefined;
}

/** A game of Bomberman that keeps its record. */
export interface BombermanGame extends Game<BombermanTypes> {
  /**
   * Plays `ticks` ticks with an input for each seat, or fewer if the game ends. A `move` is held
   * throughout, and `bomb` is pressed on the first tick only.
   */
  step(inputs?: BombermanTypes['step'], ticks?: number): MoveResult<BombermanTypes>;
  /** The game that follows a won classic level. It has its own seed, and its own replay. */
  nextLevel(): BombermanGame;
}

/** The fast tier. An action is 0 idle, 1 up, 2 down, 3 left or 4 right, plus 5 to drop a bomb. */
export type BombermanSim = Sim<BombermanTypes>;
export type BombermanBot = Bot<BombermanTypes>;
