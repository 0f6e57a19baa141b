// The memory layout of a state: records, counters, tile flags and cell indexes. No other file knows
// an offset or a mask.

// biome-ignore-all lint/style/useLiteralEnumMembers: offsets and masks follow from the limits.

/** Any other power-up's code is one more than its index in `POWER_UP_KINDS`. */
export const NO_POWER_UP = 0;

export enum Max {
  Seats = 8,
  /** In a classic game, and in a battle that is no party game. */
  UsualSeats = 4,
  // biome-ignore lint/suspicious/noDuplicateEnumValues: the two limits are equal by chance.
  Bombs = 8,
  /** Not a limit: a state with no more flames than this is quicker to copy. */
  UsualFlames = 32,
}

/** Fails as the package loads if a limit has outgrown the bits that hold it. */
export function assertFits(needed: number, room: number): void {
  if (needed > room) throw new RangeError(`a limit needs ${needed}, above ${room}`);
}

// Players, a boss, bombs, enemies and flames are records of 16-bit fields in `state.data`, in that
// order. A record is known by its offset: `data[player + Player.Lives]`. The setup has the offset
// at which each list starts.

/** The first fields of a player and of an enemy, and all of a boss's. */
export enum Mover {
  Cell,
  Facing,
  /** Ticks from its tile's centre along `Facing`: above 0 when leaving, below 0 when arriving. */
  Offset,
  /** The ticks that the move under way takes in all. */
  Stride,
  MoveTicks,
  /** Where it stood before this tick's move. */
  LastCell,
  Size,
}

export enum Player {
  Lives = Mover.Size,
  Bombs,
  BombsLeft,
  Range,
  Size,
}

export enum Enemy {
  Id = Mover.Size,
  /** An index into `ENEMY_KINDS`. */
  Kind,
  Size,
}

export enum Bomb {
  Cell,
  /** `Heading.None` while it lies still. */
  Sliding,
  /** As for a mover, but it grows by two a tick. */
  Offset,
  Id,
  Owner,
  Range,
  Due,
  Traits,
  Size,
}

/** The flags in `Bomb.Traits`. */
export enum Trait {
  None = 0,
  Remote = 1,
  Pierce = 2,
  /** It slides because a conveyor belt carries it. */
  Carried = 4,
}

export enum Flame {
  Cell,
  Shape,
  End,
  /** The seat that lit it, or `Owner.Several` once a second blast has reached it. */
  Owner,
  /** Only for `Owner.Several`: for each seat, then for a boss, when its part in the flame is over. */
  OwnerEnds,
}

/** The values of `Flame.Shape`. They are flags: a cross is both of the others. */
export enum Shape {
  Horizontal = 1,
  Vertical = 2,
  Cross = 3,
}

export enum Owner {
  Several = -1,
}

/**
 * A `Due` or an `End` is a deadline, so no timer has to count down. Only its low 16 bits are kept,
 * which is enough since no timer is longer than this.
 */
export const LONGEST_TIMER = 30_000;

export function ticksUntil(deadline: number, tick: number): number {
  return ((deadline - tick) << 16) >> 16;
}

export function playerAt(seat: number): number {
  return Math.imul(seat, Player.Size);
}

/** Values that need 32 bits are in `state.words`: four random streams, then two for each seat. */
export enum Word {
  DropStream = 0,
  EnemyStream = 4,
  TieStream = 8,
  /** Only for laying out the map, so no digest covers it. */
  MapStream = 12,
  Seats = 16,
}

export function scoreAt(seat: number): number {
  return Word.Seats + 2 * seat;
}

/** The word with the tick from which the player can be hurt again. */
export function vulnerableFromAt(seat: number): number {
  return scoreAt(seat) + 1;
}

/** The words of `state.party`, which only a party game has. */
export enum Party {
  DiseaseStream = 0,
  BossStream = 4,
  // A bit mask of seats for each of `LASTING_ITEMS`, in that order.
  Remote = 8,
  Pierce,
  Line,
  Throw,
  Ghost,
  Mount,
  // Likewise for each of `DISEASES`.
  Slow,
  Reversed,
  Bombing,
  NoBombs,
  /** The seats that have just arrived on ice. */
  Skidding,
  BossHealth,
  BossVulnerableFrom,
  /** The tick from which it may signal an attack. */
  BossAttackFrom,
  /** The tick in which the attack that it signals lands, or 0. */
  BossStrikeAt,
  // By seat, the ticks in which a disease and a shield end.
  DiseaseEnds,
  ShieldEnds = DiseaseEnds + Max.Seats,
  Count = ShieldEnds + Max.Seats,
}

/** A byte of `state.floor`. A conveyor belt's is its heading, and each teleporter pair has its own. */
export enum Floor {
  Plain = 0,
  Ice = 5,
  FirstTeleporter = 6,
}

/** A tile is a byte of `state.tiles`: these flags, and a power-up, open or under a block. */
export enum Tile {
  Floor = 0,
  Wall = 1,
  Block = 2,
  Bomb = 4,
  Flame = 8,
  Obstacles = Wall | Block | Bomb,
}

enum TileBits {
  Flags = 0b1111,
  PowerUpShift = 4,
}

export const MAX_POWER_UP = 0xff >> TileBits.PowerUpShift;

export function has(tile: Tile, flag: Tile): boolean {
  return (tile & flag) !== 0;
}

export function without(tile: Tile, flags: Tile): Tile {
  return tile & ~flags;
}

export function isWalkable(tile: Tile): boolean {
  return (tile & Tile.Obstacles) === 0;
}

/** `isWalkable` as 1 or 0, worked out with no branch. */
export function walkableBit(tile: Tile): number {
  return ((tile & Tile.Obstacles) - 1) >>> 31;
}

/** `Tile.Wall`, `Tile.Block` or `Tile.Floor`. Digests hold these three values as they are. */
export function terrainOf(tile: Tile): Tile {
  return tile & (Tile.Wall | Tile.Block);
}

export function hasPowerUp(tile: Tile): boolean {
  return tile > TileBits.Flags;
}

export function powerUpOn(tile: Tile): number {
  return tile >> TileBits.PowerUpShift;
}

export function withPowerUp(tile: Tile, powerUp: number): Tile {
  return (tile & TileBits.Flags) | (powerUp << TileBits.PowerUpShift);
}

// A cell is an index into `state.tiles`. A row of wall lies above and below the map, and one wall
// between each row and the next, so no rule has to look out for the edge.

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function cellCount({ width, height }: Grid): number {
  return (width + 1) * (height + 2);
}

export function cellAt({ width }: Grid, x: number, y: number): number {
  return (y + 1) * (width + 1) + x;
}

export function columnOf({ width }: Grid, cell: number): number {
  // Beside `rowOf` this shares its division, which a remainder would not.
  return cell - ((cell / (width + 1)) | 0) * (width + 1);
}

export function rowOf({ width }: Grid, cell: number): number {
  return ((cell / (width + 1)) | 0) - 1;
}

/** By heading, what to add to a cell to get its neighbour. */
export function cellSteps(grid: Grid): Int8Array {
  return Int8Array.of(0, -grid.width - 1, grid.width + 1, -1, 1);
}

/** Where actions.ts packs a tick's actions. The bundler inlines it only if it is beside `Max`. */
export enum Packed {
  HeadingBits = 3,
  Heading = (1 << HeadingBits) - 1,
  Seats = (1 << Max.Seats) - 1,
  FirstUser = Max.Seats,
  FirstResigner = 2 * Max.Seats,
  /** Multiplying by `Spread` moves a number's three bits to the three buttons of seat 0. */
  Spread = 1 | (1 << (FirstUser - 1)) | (1 << (FirstResigner - 2)),
  FirstSeatButtons = 1 | (1 << FirstUser) | (1 << FirstResigner),
  /** With few seats, a stored step is one word, with the headings above the buttons. */
  FirstHeading = FirstResigner + Max.UsualSeats,
}
