import { Bomb, cellCount, Flame, Start, Word } from './layout.ts';
import type { Setup } from './setup.ts';
import type { BombermanStatus } from './types.ts';

/** A whole game at one tick: a few counters, and one block of memory seen three ways. */
export interface State {
  setup: Setup;
  tick: number;
  status: BombermanStatus;
  winner: number | null;
  /** A bit for each seat that was still in when the last tick ended. */
  seatsIn: number;
  /** Likewise for those with a bomb in hand, and those that can kick. */
  seatsArmed: number;
  seatsWithKick: number;
  /** Where each list of records ends in `data`. */
  bombsEnd: number;
  enemiesEnd: number;
  flamesEnd: number;
  /** No bomb goes off, and no flame goes out, before these ticks. Most ticks look no further. */
  nextBlastTick: number;
  nextFlameOutTick: number;
  isBombSliding: boolean;
  /** Which of the eight spirals the walls fall in, and how far along it all is wall. */
  spiral: number;
  spiralDone: number;
  /** Whether terrain or power-ups have changed since the last view. */
  mapChanged: boolean;
  readonly words: Int32Array;
  readonly tiles: Uint8Array;
  readonly data: Int16Array;
  readonly memory: Uint8Array;
  /** The start of `memory`, up to `USUAL_FLAMES` flames: nearly always all there is to copy. */
  readonly usualMemory: Uint8Array;
}

const USUAL_FLAMES = 32;

export function createState(setup: Setup): State {
  const { flamesStart } = setup;
  const cells = cellCount(setup);
  const tilesAt = Word.Count * Int32Array.BYTES_PER_ELEMENT;
  const dataAt = tilesAt + cells + (cells % Int16Array.BYTES_PER_ELEMENT);
  const bytesWith = (flames: number): number =>
    dataAt + (flamesStart + flames * Flame.Size) * Int16Array.BYTES_PER_ELEMENT;
  const buffer = new ArrayBuffer(bytesWith(Math.max(setup.width * setup.height, USUAL_FLAMES)));
  return {
    setup,
    tick: 0,
    status: 'playing',
    winner: null,
    seatsIn: 0,
    seatsArmed: 0,
    seatsWithKick: 0,
    bombsEnd: Start.Bombs,
    enemiesEnd: Start.Enemies,
    flamesEnd: flamesStart,
    nextBlastTick: 0,
    nextFlameOutTick: 0,
    isBombSliding: false,
    spiral: 0,
    spiralDone: 0,
    mapChanged: true,
    words: new Int32Array(buffer, 0, Word.Count),
    tiles: new Uint8Array(buffer, tilesAt, cells),
    data: new Int16Array(buffer, dataAt),
    memory: new Uint8Array(buffer),
    usualMemory: new Uint8Array(buffer, 0, bytesWith(USUAL_FLAMES)),
  };
}

export function copyState(target: State, source: State): void {
  target.tick = source.tick;
  target.status = source.status;
  target.winner = source.winner;
  target.seatsIn = source.seatsIn;
  target.seatsArmed = source.seatsArmed;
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
  const isUsual = source.flamesEnd <= source.setup.flamesStart + USUAL_FLAMES * Flame.Size;
  target.memory.set(isUsual ? source.usualMemory : source.memory);
}

/** Empties every list and goes back to tick 0. The tiles are left for the caller to fill. */
export function clearState(state: State): void {
  state.tick = 0;
  state.status = 'playing';
  state.winner = null;
  state.seatsIn = 0;
  state.seatsArmed = 0;
  state.seatsWithKick = 0;
  state.bombsEnd = Start.Bombs;
  state.enemiesEnd = Start.Enemies;
  state.flamesEnd = state.setup.flamesStart;
  state.nextBlastTick = 0;
  state.nextFlameOutTick = 0;
  state.isBombSliding = false;
  state.spiral = 0;
  state.spiralDone = 0;
  state.mapChanged = true;
}

/** Takes a record out of its list, keeping the others in order, and returns the list's new end. */
export function removeRecord(data: Int16Array, record: number, size: number, end: number): number {
  for (let field = record; field < end - size; field++) data[field] = data[field + size];
  return end - size;
}

/** The bomb on a tile that has one. */
export function bombOn({ data }: State, cell: number): number {
  let bomb: number = Start.Bombs;
  while (data[bomb + Bomb.Cell] !== cell) bomb += Bomb.Size;
  return bomb;
}

/** The flame on a tile that has one. */
export function flameOn({ data, flamesEnd }: State, cell: number): number {
  let flame = flamesEnd - Flame.Size;
  while (data[flame + Flame.Cell] !== cell) flame -= Flame.Size;
  return flame;
}
