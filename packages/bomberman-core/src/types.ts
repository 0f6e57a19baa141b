// The public types: options, inputs, views and events. All but the game itself are plain JSON.

import type { Bot, Game, GameTypes, MoveResult, Point, Seed, Sim } from '@games/kernel';
import type { ARENAS } from './setup/arenas.ts';

export type Mode = 'classic' | 'battle';
export type Pace = 'realtime' | 'turns';
export type Direction = 'up' | 'down' | 'left' | 'right';
export type EnemyKind = 'drifter' | 'stalker' | 'tracker' | 'evader';
/** The power-ups beyond the first four that a player keeps. */
export type LastingItem = 'remote' | 'pierce' | 'line' | 'throw' | 'ghost' | 'mount';
export type PowerUpKind =
  'bomb' | 'range' | 'speed' | 'kick' | 'life' | 'shield' | 'max-range' | 'skull' | LastingItem;
export type Disease = 'slow' | 'reversed' | 'bombing' | 'no-bombs';
export type TileKind = 'conveyor' | 'ice' | 'teleporter';
export type BossKind = 'hornet' | 'golem' | 'yeti' | 'dragon';
export type ArenaName = keyof typeof ARENAS;
/** How likely a block is to drop each kind, against the others. */
export type ItemWeights = Readonly<Partial<Record<PowerUpKind, number>>>;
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
  /** With `false`, a teammate's blast does no harm. A config has it only then. */
  friendlyFire?: boolean;
  /** With `true`, players block each other. A config has it only then. */
  solidPlayers?: boolean;
  /** Fog: how many tiles a seat sees each way. */
  sight?: number;
}

/** What a player takes from one level to the next. */
export interface Carry extends Partial<Record<LastingItem, boolean>> {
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
  /** By seat, a team number. Only for a battle. */
  readonly teams?: readonly number[];
  readonly items?: ItemWeights | 'party';
  /** A built-in map, in place of a generated one. */
  readonly arena?: ArenaName;
  /** Only for a classic game. */
  readonly boss?: BossKind;
  readonly seed?: Seed;
}

/** What a player may know of the options. In fog, that leaves out `map`, `arena` and `carry`. */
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
  readonly teams?: readonly number[];
  readonly items?: ItemWeights;
  readonly arena?: ArenaName;
  readonly boss?: BossKind;
}

export interface BombermanConfig extends BombermanPublicConfig {
  readonly seed: string;
}

/** What one seat does in a tick. */
export interface Input {
  readonly move?: Direction;
  readonly bomb?: boolean;
  /** The second button: throws a bomb, or sets off a remote one. */
  readonly use?: boolean;
  /** Puts the player out before anything else happens in the tick, whatever its lives. */
  readonly resign?: boolean;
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
  /** Only in a team game. */
  team?: number;
  /** Only for a player out of sight in fog, who has `x` and `y` of −1, and 0 for every count. */
  hidden?: true;
  // Only in a party game, as are the lasting items:
  /** The part of `invulnerableTicks` that comes from a shield. */
  shieldTicks?: number;
  disease?: Disease | null;
  diseaseTicks?: number;
  /** It has just arrived on ice, and goes on unless a direction is pressed. */
  skidding?: boolean;
}

export interface EnemyView extends MoverView {
  /** The same for as long as the enemy lives. */
  id: number;
  kind: EnemyKind;
  moveTicks: number;
}

/** Its `x` and `y` are the centre of a body of 3×3 tiles. */
export interface BossView extends MoverView {
  kind: BossKind;
  moveTicks: number;
  /** How many more hits kill it. */
  health: number;
  maxHealth: number;
  phase: 1 | 2;
  invulnerableTicks: number;
  /** Ticks until it may signal its next attack. 0 while it does. */
  attackTicks: number;
  /** Ticks until the attack that it signals lands. 0 at other times. */
  strikeTicks: number;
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
  // Only in a party game:
  /** It waits for its owner's `use`, and its fuse stands still. */
  remote?: boolean;
  pierce?: boolean;
  /** It is `sliding` on a conveyor belt, at half the speed of a kick. */
  carried?: boolean;
}

export interface FlameView extends Point {
  /** Ticks until it is out. */
  ticks: number;
  /** By seat, ticks until that seat's part in it is over: 0 for a seat that has none. */
  ownerTicks: number[];
  /** Only in a game with a boss: the same for the boss's part. */
  bossTicks?: number;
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

/** A tile that the boss sets on fire in the step that makes `tick`. */
export interface Warning extends Point {
  tick: number;
}

export interface BombermanView {
  status: BombermanStatus;
  /** The seat that won a battle without teams. */
  winner: number | null;
  /** Only in a team game: the seats of the team that won, if one has. */
  winners?: number[];
  tick: number;
  level: number;
  width: number;
  height: number;
  /** Terrain only: `#` wall, `+` block (a burning one too), `.` floor, `?` unseen in fog. */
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
  /** Only in a party game: rows with the symbols of `TILES`, `.` elsewhere, and `?` if unseen. */
  floor?: string[];
  /** Only in a party game. */
  solidPlayers?: boolean;
  /** Only in a game with a boss. It is `null` once the boss is dead, and while it is unseen. */
  boss?: BossView | null;
  /** Only in a game with a boss. */
  warnings?: Warning[];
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
  | { type: 'player-out'; seat: number; resigned?: true }
  | { type: 'enemy-killed'; id: number; kind: EnemyKind; seats: number[] }
  | { type: 'bomb-thrown'; seat: number; to: Point }
  | { type: 'teleported'; seat: number; to: Point }
  | { type: 'infected'; seat: number; disease: Disease }
  | { type: 'cured'; seat: number }
  | { type: 'mount-lost'; seat: number }
  | { type: 'boss-warned'; kind: BossKind }
  | { type: 'boss-attacked'; kind: BossKind; tiles: Point[] }
  | { type: 'boss-hit'; kind: BossKind; health: number; phase: 1 | 2; seats: number[] }
  | { type: 'boss-killed'; kind: BossKind };

export type BombermanEvent =
  | (TileEvent & Point & { tick: number })
  | {
      type: 'ended';
      tick: number;
      status: BombermanStatus;
      winner: number | null;
      winners?: number[];
    };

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
   * throughout, and `bomb` and `use` are pressed on the first tick only.
   */
  step(inputs?: BombermanTypes['step'], ticks?: number): MoveResult<BombermanTypes>;
  /** The game that follows a won classic level. It has its own seed, and its own replay. */
  nextLevel(): BombermanGame;
}

/**
 * The fast tier. An action is 0 idle, 1 up, 2 down, 3 left or 4 right, plus 5 to drop a bomb and
 * 10 for `use`; or 20 to resign.
 */
export type BombermanSim = Sim<BombermanTypes>;
export type BombermanBot = Bot<BombermanTypes>;
