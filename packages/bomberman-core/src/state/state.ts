// The state of a game: how it is created and copied, and the look-ups that several parts share.

import type { Setup } from '../setup/setup.ts';
import type { BombermanStatus } from '../types.ts';
import {
  Bomb,
  cellCount,
  Enemy,
  Flame,
  Max,
  Mover,
  Owner,
  Party,
  playerAt,
  scoreAt,
  Tile,
  ticksUntil,
  vulnerableFromAt,
} from './layout.ts';
import { firstSeat, withoutFirstSeat, withSeat } from './seats.ts';

/** A whole game at one tick: a few counters, and typed arrays over one block of memory. */
export interface State {
  setup: Setup;
  tick: number;
  status: BombermanStatus;
  winner: number | null;
  /** A bit mask of the seats that were still in when the last tick ended. */
  aliveSeats: number;
  /** Likewise for those with a bomb in hand, and those that can kick. */
  seatsWithBombs: number;
  seatsWithKick: number;
  /** Where each list of records ends in `data`. */
  bombsEnd: number;
  enemiesEnd: number;
  flamesEnd: number;
  /** No bomb goes off, and no flame goes out, before these ticks. Most ticks look no further. */
  nextBlastTick: number;
  nextFlameOutTick: number;
  isBombSliding: boolean;
  /** Which spiral the walls fall in, and how many of its tiles are known to be wall. */
  spiral: number;
  spiralDone: number;
  /** Whether terrain or power-ups have changed since the last view. */
  mapChanged: boolean;
  /** What the latest tick's searches cost, in units of 10 ns, to bound the time to load a replay. */
  work: number;
  readonly words: Int32Array;
  readonly tiles: Uint8Array;
  readonly data: Int16Array;
  // These three are empty in a game that has no use for them.
  readonly party: Int32Array;
  /** By cell, a `Floor`. */
  readonly floor: Uint8Array;
  /** By cell, 1 where the boss has signalled an attack. */
  readonly warned: Uint8Array;
  readonly memory: Uint8Array;
  /** The start of `memory`, up to `Max.UsualFlames` flames: nearly always all there is to copy. */
  readonly usualMemory: Uint8Array;
}

enum Bytes {
  Int16 = 2,
  Int32 = 4,
}

const NO_WORDS = new Int32Array(0);
const NO_BYTES = new Uint8Array(0);

/** An empty state at tick 0, with a wall on every cell. */
export function createState(setup: Setup): State {
  const { flamesStart } = setup;
  const cells = cellCount(setup);
  const wordCount = scoreAt(setup.seatCount);
  const partyAt = wordCount * Bytes.Int32;
  const tilesAt = partyAt + (setup.isParty ? Party.Count * Bytes.Int32 : 0);
  const floorAt = tilesAt + cells;
  const warnedAt = floorAt + (setup.hasFloor ? cells : 0);
  const cellsEnd = warnedAt + (setup.boss ? cells : 0);
  const dataAt = cellsEnd + (cellsEnd % Bytes.Int16);
  const bytesWith = (flames: number): number =>
    dataAt + (flamesStart + flames * setup.flameSize) * Bytes.Int16;
  const buffer = new ArrayBuffer(bytesWith(cells + Max.UsualFlames));
  return {
    setup,
    tick: 0,
    status: 'playing',
    winner: null,
    aliveSeats: 0,
    seatsWithBombs: 0,
    seatsWithKick: 0,
    bombsEnd: setup.bombsStart,
    enemiesEnd: setup.enemiesStart,
    flamesEnd: flamesStart,
    nextBlastTick: 0,
    nextFlameOutTick: 0,
    isBombSliding: false,
    spiral: 0,
    spiralDone: 0,
    mapChanged: true,
    work: 0,
    words: new Int32Array(buffer, 0, wordCount),
    tiles: new Uint8Array(buffer, tilesAt, cells).fill(Tile.Wall),
    data: new Int16Array(buffer, dataAt),
    party: setup.isParty ? new Int32Array(buffer, partyAt, Party.Count) : NO_WORDS,
    floor: setup.hasFloor ? new Uint8Array(buffer, floorAt, cells) : NO_BYTES,
    warned: setup.boss ? new Uint8Array(buffer, warnedAt, cells) : NO_BYTES,
    memory: new Uint8Array(buffer),
    usualMemory: new Uint8Array(buffer, 0, bytesWith(Max.UsualFlames)),
  };
}

export function copyState(target: State, source: State): void {
  target.tick = source.tick;
  target.status = source.status;
  target.winner = source.winner;
  target.aliveSeats = source.aliveSeats;
  target.seatsWithBombs = source.seatsWithBombs;
  target.seatsWithKick = source.seatsWithKick;
  target.bombsEnd = source.bombsEnd;
  target.enemiesEnd = source.enemiesEnd;
  target.flamesEnd = source.flamesEnd;
  target.nextBlastTick = source.nextBlastTick;
  target.nextFlameOutTick = source.nextFlameOutTick;
  target.isBombSliding = source.isBombSliding;
  target.spiral = source.spiral;
  target.spiralDone = source.spiralDone;
  target.mapChanged = true;
  const isUsual =
    source.flamesEnd <= source.setup.flamesStart + Max.UsualFlames * source.setup.flameSize;
  target.memory.set(isUsual ? source.usualMemory : source.memory);
}

/** Takes a record out of its list, keeping the others in order, and returns the list's new end. */
export function removeRecord(data: Int16Array, record: number, size: number, end: number): number {
  const newEnd = end - size;
  for (let field = record; field < newEnd; field++) data[field] = data[field + size];
  return newEnd;
}

/** The bomb on a tile that has one. */
export function bombOn({ data, setup }: State, cell: number): number {
  let bomb = setup.bombsStart;
  while (data[bomb + Bomb.Cell] !== cell) bomb += Bomb.Size;
  return bomb;
}

/** The flame on a tile that has one. */
export function flameOn(state: State, cell: number): number {
  const { data, flamesEnd } = state;
  const { flameSize } = state.setup;
  let flame = flamesEnd - flameSize;
  let searched = 1;
  for (; data[flame + Flame.Cell] !== cell; searched++) flame -= flameSize;
  state.work += searched >> 2;
  return flame;
}

export function flameTicksOf({ data, tick }: State, flame: number): number {
  return ticksUntil(data[flame + Flame.End], tick);
}

export function ownerTicksOf(state: State, flame: number, seat: number): number {
  const { data, tick } = state;
  const owner = data[flame + Flame.Owner];
  if (owner !== Owner.Several) return owner === seat ? flameTicksOf(state, flame) : 0;
  return Math.max(ticksUntil(data[flame + Flame.OwnerEnds + seat], tick), 0);
}

/** The ticks that the move under way takes in all: 0 at a tile's centre. */
export function strideOf({ data }: State, mover: number): number {
  return data[mover + Mover.Offset] === 0 ? 0 : data[mover + Mover.Stride];
}

export function invulnerableTicksOf({ words, tick }: State, seat: number): number {
  return Math.max(words[vulnerableFromAt(seat)] - tick, 0);
}

/** Those of a set of seats whose players are on a cell. */
export function seatsOn(state: State, seats: number, cell: number): number {
  let found = 0;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) {
    if (cellOfSeat(state, firstSeat(rest)) === cell) found = withSeat(found, firstSeat(rest));
  }
  return found;
}

export function isPlayerOn(state: State, cell: number): boolean {
  return seatsOn(state, state.aliveSeats, cell) !== 0;
}

export function cellOfSeat({ data }: State, seat: number): number {
  return data[playerAt(seat) + Mover.Cell];
}

export function isEnemyOn({ data, enemiesEnd, setup }: State, cell: number): boolean {
  for (let enemy = setup.enemiesStart; enemy < enemiesEnd; enemy += Enemy.Size) {
    if (data[enemy + Mover.Cell] === cell) return true;
  }
  return false;
}

export function hasEnemies({ enemiesEnd, setup }: State): boolean {
  return enemiesEnd > setup.enemiesStart;
}

export function isBossAlive({ party, setup }: State): boolean {
  return setup.boss !== undefined && party[Party.BossHealth] > 0;
}
